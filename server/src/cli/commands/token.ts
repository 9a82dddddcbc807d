import { ROLES, type Role } from '@newsvane/shared/api/endpoint';
import { describeIssues } from '@newsvane/shared/api/problem';
import { grantToken } from '@newsvane/shared/api/team';
import { Option, type Command } from 'commander';
import { withContext } from '../with-context';

export function addCommand(program: Command): void {
  program
    .command('token')
    .description('manage API tokens')
    .command('create')
    .description('print a new API token')
    .addOption(new Option('--role <role>').choices(ROLES).makeOptionMandatory())
    .option('--name <name>', 'what the admin lists it as')
    .action(({ role, name = role }: { role: Role; name?: string }) =>
      withContext(async ({ db }) => {
        const { createToken } = await import('../../accounts/tokens');
        const { actionOf, recordChange } = await import('../../accounts/audit');
        const { error } = grantToken.body.safeParse({ name, role });
        if (error) throw new Error(`--${describeIssues(error)}`);
        const token = await createToken(db, role, name);
        await recordChange(db, null, actionOf(grantToken), { name, role });
        console.log(token);
      }),
    );
}
