import type { Command } from 'commander';
import type { Context } from '../../context';
import { extensionFolders } from '../../paths';
import { withContext } from '../with-context';

async function announce({ db, settings }: Context, url: string): Promise<string[]> {
  const { createSetupLink } = await import('../../accounts/links');
  const setupLink = await createSetupLink(db, settings.publicUrl ?? url);
  return [
    `Newsvane is running at ${url}`,
    ...(setupLink
      ? ['', 'Create the admin with this link, which works once:', `  ${setupLink}`]
      : []),
    '',
    `Chrome extension:   ${extensionFolders.chrome}`,
    `Firefox extension:  ${extensionFolders.firefox}`,
    `Data:               ${settings.databaseUrl ? 'at DATABASE_URL' : settings.dataFolder}`,
    '',
    'Press Ctrl-C to stop.',
  ];
}

export function addCommand(program: Command): void {
  program
    .command('serve')
    .description('run the server')
    .action(() =>
      withContext(async (context) => {
        const { serveUntilInterrupted } = await import('../serving');
        await serveUntilInterrupted(context, (url) => announce(context, url));
      }),
    );
}
