import { userName } from '@newsvane/shared/api/accounts';
import { describeIssues } from '@newsvane/shared/api/problem';
import { USER_ROLES, type UserRole } from '@newsvane/shared/api/team';
import { Option, type Command } from 'commander';
import type { User } from '../../accounts/tables';
import type * as Team from '../../accounts/team';
import type { Queries } from '../../db/pool';
import { withContext } from '../with-context';

type Work<T> = (tx: Queries, team: typeof Team) => Promise<T>;

async function withTeam<T>(work: Work<T>): Promise<T> {
  const team = await import('../../accounts/team');
  const { transact } = await import('../../db/pool');
  return withContext(({ db }) => transact(db, (tx) => work(tx, team)));
}

/** The password is made here, since one given as an argument would stay in the shell's history. */
async function printNewPassword(userOf: Work<User>): Promise<void> {
  const { newSecret } = await import('../../accounts/secrets');
  const password = newSecret();
  await withTeam(async (tx, team) =>
    team.resetPassword(tx, null, await userOf(tx, team), password),
  );
  console.log(password);
}

function add(typedName: string, { role }: { role: UserRole }): Promise<void> {
  const { data: name, error } = userName.safeParse(typedName);
  if (error) throw new Error(`The name ${describeIssues(error)}.`);
  return printNewPassword((tx, team) => team.addUser(tx, null, { name, role }));
}

function reset(name: string): Promise<void> {
  return printNewPassword(async (tx, team) => {
    const user = await team.existingUser(tx, name);
    if (user.disabledAt) throw new Error(`${name} is disabled. Run "newsvane user enable" first.`);
    return user;
  });
}

function setDisabled(name: string, disabled: boolean): Promise<void> {
  return withTeam(async (tx, team) => {
    await team.changeUser(tx, null, (await team.existingUser(tx, name)).id, { disabled });
  });
}

async function list(): Promise<void> {
  const members = await withTeam((tx, team) => team.listMembers(tx));
  for (const { name, role, state } of members) console.log([name, role, state].join('\t'));
}

export function addCommand(program: Command): void {
  const user = program.command('user').description('manage users, and reset a lost password');
  user.command('list').description('print each name, role and state').action(list);
  user
    .command('add <name>')
    .description('add a user, and print their password')
    .addOption(new Option('--role <role>').choices(USER_ROLES).makeOptionMandatory())
    .action(add);
  user
    .command('reset <name>')
    .description('print a new password for a user, and revoke their sessions, tokens and browsers')
    .action(reset);
  user
    .command('disable <name>')
    .description('bar a user, and revoke their sessions, tokens and browsers')
    .action((name: string) => setDisabled(name, true));
  user
    .command('enable <name>')
    .description('let a disabled user sign in again')
    .action((name: string) => setDisabled(name, false));
}
