import { once } from 'node:events';
import type { Command } from 'commander';
import { withContext } from '../with-context';

export function addCommand(program: Command): void {
  program
    .command('serve')
    .description('run the server')
    .action(() =>
      withContext(async (context) => {
        const { startServer } = await import('../../server');
        const server = await startServer(context);
        console.log(server.url);
        await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
        await server.stop();
      }),
    );
}
