import { ROLES, type Role } from '@newsvane/shared/api/endpoint';
import { describeIssues } from '@newsvane/shared/api/problem';
import { grantToken } from '@newsvane/shared/api/team';
import { Option, type Command } from 'commander';
import { withContext } from '../with-context';

interface Options {
  role: Role;
  name?: string;
  replaces?: string;
}

export function addCommand(program: Command): void {
  program
    .command('token')
    .description('manage API tokens')
    .command('create')
    .description('print a new API token')
    .addOption(new Option('--role <role>').choices(ROLES).makeOptionMandatory())
    .option('--name <name>', 'what the admin lists it as')
    .option('--replaces <id>', 'revoke that token, and take over its watches, channels and reports')
    .action(({ role, name = role, replaces }: Options) =>
      withContext(async ({ db }) => {
        const { createToken } = await import('../../accounts/tokens');
        const { actionOf, recordChange } = await import('../../accounts/audit');
        const { replaceToken } = await import('../replace-token');
        const { error } = grantToken.body.safeParse({ name, role });
        if (error) throw new Error(`--${describeIssues(error)}`);
        if (replaces !== undefined && !/^\d+$/.test(replaces)) {
          throw new Error("--replaces takes a token's id.");
        }
        const token = await (replaces
          ? replaceToken(db, Number(replaces), role, name)
          : createToken(db, role, name));
        await recordChange(db, null, actionOf(grantToken), { name, role });
        console.log(token);
      }),
    );
}
