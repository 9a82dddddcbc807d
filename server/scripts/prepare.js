import { runIfChanged } from './steps.js';

export const PNPM = 'npx --yes pnpm@12.31.0';

const SHARED_INPUTS = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'shared'];
export const EXTENSION_INPUTS = [...SHARED_INPUTS, 'extension'];

export function install() {
  return runIfChanged({
    name: 'install',
    doing: 'Installing packages',
    command: `${PNPM} install --frozen-lockfile`,
    inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
    // Changed when `npm install` has rearranged the packages.
    outputs: ['node_modules/.package-lock.json'],
  });
}

function buildServer() {
  return runIfChanged({
    name: 'server',
    doing: 'Building the server',
    command: 'node --import tsx server/scripts/build-server.ts',
    inputs: [...SHARED_INPUTS, 'server/src', 'server/scripts'],
    outputs: ['dist/server'],
  });
}

function buildAdmin() {
  return runIfChanged({
    name: 'admin',
    doing: 'Building the web admin',
    command: 'node node_modules/vite/bin/vite.js build server/admin',
    inputs: [...SHARED_INPUTS, 'server/admin'],
    outputs: ['dist/admin'],
  });
}

/** One after the other, since both builds write to extension/.wxt. */
async function buildExtensions() {
  for (const browser of ['Chrome', 'Firefox']) {
    const target = browser.toLowerCase();
    await runIfChanged({
      name: target,
      doing: `Building the ${browser} extension`,
      command: `node extension/node_modules/wxt/bin/wxt.mjs build extension --browser ${target}`,
      inputs: EXTENSION_INPUTS,
      outputs: [`dist/extension/${target}-mv3`],
    });
  }
}

/** Installs and builds whatever has changed since the last time. */
export async function build() {
  await install();
  await Promise.all([buildServer(), buildAdmin(), buildExtensions()]);
}
