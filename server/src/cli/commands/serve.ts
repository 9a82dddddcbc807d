import type { Command } from 'commander';
import { untilInterrupted } from '../../interrupt';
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
        await untilInterrupted();
        await server.stop();
      }),
    );
}
