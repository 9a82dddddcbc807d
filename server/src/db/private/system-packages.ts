import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import which from 'which';

export type CommandLine = [program: string, ...args: string[]];

const isRoot = process.getuid?.() === 0;

const asRoot = (...command: CommandLine): CommandLine => (isRoot ? command : ['sudo', ...command]);

const PACKAGE_MANAGERS = {
  'apt-get': (packages: string[]): CommandLine[] => [
    asRoot('apt-get', 'update'),
    asRoot('apt-get', 'install', '-y', '--no-install-recommends', ...packages),
  ],
  brew: (packages: string[]): CommandLine[] => [['brew', 'install', ...packages]],
  winget: (packages: string[]): CommandLine[] => [['winget', 'install', '--exact', ...packages]],
};

type PackageManager = keyof typeof PACKAGE_MANAGERS;

/** What each package manager calls a program. */
export type SystemPackages = Partial<Record<PackageManager, string[]>>;

/** Runs an installer. What it prints goes to standard error, where it is no command's result. */
export async function runInstaller(...[program, ...args]: CommandLine): Promise<void> {
  const child = spawn(program, args, { stdio: ['inherit', process.stderr, process.stderr] });
  await once(child, 'exit');
  if (child.exitCode !== 0) {
    throw new Error(
      `\`${[program, ...args].join(' ')}\` failed. Fix what it reports and try again.`,
    );
  }
}

async function isAgreed(question: string): Promise<boolean> {
  // Root without a terminal is a container or a CI job, where nobody could answer.
  if (!process.stdin.isTTY) return isRoot;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [Y/n] `).finally(() => terminal.close());
  return /^(y|yes)?$/i.test(answer.trim());
}

/** Installs a program for the whole system, after asking, or fails with the command that would. */
export async function installSystemPackages(label: string, names: SystemPackages): Promise<void> {
  for (const [manager, packages] of Object.entries(names)) {
    if (!(await which(manager, { nothrow: true }))) continue;
    const commands = PACKAGE_MANAGERS[manager as PackageManager](packages);
    const shown = commands.map((command) => command.join(' ')).join(' && ');
    if (!(await isAgreed(`${label} is needed. Install it with \`${shown}\`?`))) {
      throw new Error(`${label} is needed. Install it with \`${shown}\` and try again.`);
    }
    for (const command of commands) await runInstaller(...command);
    return;
  }
  throw new Error(`${label} is needed. Install it, put it on the PATH and try again.`);
}
