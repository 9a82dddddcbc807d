// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} doing What the user is told while it runs.
 * @property {string} command
 * @property {string[]} inputs
 * @property {string[]} outputs
 */

const root = fileURLToPath(new URL('../../', import.meta.url));
const stampFolder = join(root, 'node_modules/.cache/newsvane');

const IGNORED = /^(node_modules|\..*|.*\.test\.ts)$/;

/**
 * The source files at or below a path, less tests, hidden files and installed packages.
 * @type {(path: string) => string[]}
 */
export function filesIn(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !IGNORED.test(name))
    .flatMap((name) => filesIn(join(path, name)));
}

/** @type {(paths: string[]) => string} */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn).sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** @type {(command: string) => Promise<void>} */
async function runQuietly(command) {
  const child = spawn(`${command} 2>&1`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      // pnpm reads only some of the places where npm's mirror may be set.
      pnpm_config_registry: process.env.npm_config_registry ?? process.env.NPM_CONFIG_REGISTRY,
      ...process.env,
      // The test runner sets this, which would turn these into development builds.
      NODE_ENV: undefined,
    },
  });
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (child.exitCode !== 0) throw new Error(`${output}\n\`${command}\` failed.`);
}

/**
 * Runs a step, unless its inputs and outputs are as they were when it last ran.
 * @type {(step: Step) => Promise<void>}
 */
export async function runIfChanged(step) {
  const stampFile = join(stampFolder, step.name);
  const inputs = fingerprint(step.inputs);
  const stamp = () => inputs + fingerprint(step.outputs);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return;

  console.error(`${step.doing}…`);
  await runQuietly(step.command);
  mkdirSync(stampFolder, { recursive: true });
  writeFileSync(stampFile, stamp());
}
