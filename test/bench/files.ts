// The commands that pass over everything should take linear time and flat memory.
import { join } from 'node:path';
import { keptArchive } from './archive';
import { Installation, type Run } from './installation';
import { figure, type Bench, type Result } from './row';

/** How much more an article may cost, or the command may hold, on the large archive. */
const MOST_GROWTH = 1.5;

type Commands = (archive: Installation) => Promise<Record<string, Run>>;

async function compareSizes({ data, small, large }: Bench, commands: Commands): Promise<Result[]> {
  const describe = ({ seconds, memory }: Run, size: number): string =>
    `${figure(size, ' articles')}: ${figure(seconds, ' s')}, ${figure(memory, ' MB')}`;
  const onSmall = await commands(await keptArchive(data, small));
  const onLarge = await commands(await keptArchive(data, large));
  return Object.entries(onLarge).map(([name, after]) => {
    const before = onSmall[name] ?? after;
    const isLinear = after.seconds / large <= (MOST_GROWTH * before.seconds) / small;
    return {
      what: `\`${name}\``,
      ours: describe(after, large),
      peer: describe(before, small),
      target: 'linear time, flat memory',
      holds: isLinear && after.memory <= MOST_GROWTH * before.memory,
    };
  });
}

export function exportRow(bench: Bench): Promise<Result[]> {
  return compareSizes(bench, async (archive) => {
    const runs: Record<string, Run> = {};
    for (const format of ['jsonl', 'xlsx']) {
      const args = ['export', 'articles', '--format', format];
      runs[args.join(' ')] = await archive.run(args);
    }
    return runs;
  });
}

export function backupRow(bench: Bench): Promise<Result[]> {
  return compareSizes(bench, (archive) =>
    Installation.scratch(async (empty) => {
      const file = join(empty.folder, 'archive.backup');
      const backup = await archive.run(['backup', file]);
      return { backup, restore: await empty.run(['restore', file]) };
    }),
  );
}

export function reanalyseRow(bench: Bench): Promise<Result[]> {
  return compareSizes(bench, (archive) =>
    Installation.scratch(async (copy) => ({ reanalyse: await copy.run(['reanalyse']) }), archive),
  );
}
