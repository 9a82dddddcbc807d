import { ROLES, type Role } from '@newsvane/shared/api/endpoint';
import { Option, type Command } from 'commander';
import { withContext } from '../with-context';

export function addCommand(program: Command): void {
  program
    .command('token')
    .description('manage API tokens')
    .command('create')
    .description('print a new API token')
    .addOption(new Option('--role <role>').choices(ROLES).makeOptionMandatory())
    .action(({ role }: { role: Role }) =>
      withContext(async ({ db }) => {
        const { createToken } = await import('../../accounts/tokens');
        console.log(await createToken(db, role, role));
      }),
    );
}
