import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import * as z from 'zod';
import {
  describeEngine,
  ENGINE_NAMES,
  isAtLeast,
  isSupported,
  parseVersion,
  SUPPORTED_ENGINES,
} from '../version';
import { writeRecord, type DatabaseFiles } from './files';
import { installEngine, usualPrograms, withInstallLock } from './install';

export const engineSchema = z.object({
  name: z.enum(ENGINE_NAMES),
  version: z.string(),
  program: z.string(),
});

/** An installed `mysqld` or `mariadbd`. */
export type Engine = z.infer<typeof engineSchema>;

/** The engine that last opened these files. */
function recordedEngine(files: DatabaseFiles): Engine | undefined {
  if (!existsSync(files.tables) || !existsSync(files.engineRecord)) return undefined;
  return engineSchema.parse(JSON.parse(readFileSync(files.engineRecord, 'utf8')));
}

/** Another engine, or an older version of the same one, could damage the files. */
function mayOpen(engine: Engine, recorded: Engine | undefined): boolean {
  return recorded ? isAtLeast(engine, recorded) : isSupported(engine);
}

function missingEngine(files: DatabaseFiles): Error {
  const recorded = recordedEngine(files);
  const needed = recorded ? `${describeEngine(recorded)}+` : SUPPORTED_ENGINES;
  return new Error(
    `The database in ${files.folder} needs ${needed}. Install that, and set NEWSVANE_MYSQLD to its mysqld or mariadbd.`,
  );
}

async function inspect(name: string): Promise<Engine | undefined> {
  try {
    const program = await which(name);
    const { stdout } = await promisify(execFile)(program, ['--no-defaults', '--version']);
    const version = parseVersion(stdout);
    return version && { ...version, program: resolve(program) };
  } catch {
    return undefined;
  }
}

async function firstUsable(programs: string[], recorded?: Engine): Promise<Engine | undefined> {
  for (const program of programs) {
    const engine = await inspect(program);
    if (engine && mayOpen(engine, recorded)) return engine;
  }
  return undefined;
}

/** The user's choice, else an engine that may open these files, installed now if there is none. */
export async function findEngine(files: DatabaseFiles, chosenProgram?: string): Promise<Engine> {
  const recorded = recordedEngine(files);
  // The recorded program comes first, since being opened by a newer one cannot be undone.
  const search = (): Promise<Engine | undefined> =>
    firstUsable(
      chosenProgram
        ? [chosenProgram]
        : [...(recorded ? [recorded.program] : []), ...usualPrograms()],
      recorded,
    );

  let engine = await search();
  if (!engine && !chosenProgram) {
    engine = await withInstallLock(async () => {
      const installedMeanwhile = await search();
      return installedMeanwhile ?? installEngine(recorded).then(search);
    });
  }
  if (!engine) throw missingEngine(files);
  return engine;
}

/** Notes that `engine` is about to open the files, or refuses it. */
export function recordEngine(files: DatabaseFiles, engine: Engine): void {
  if (!mayOpen(engine, recordedEngine(files))) throw missingEngine(files);
  writeRecord(files.engineRecord, engine);
}
