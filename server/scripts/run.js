// What the npm scripts run. The server and the demo run in this very process, so that npm waits
// for them to stop after Ctrl-C.
import { build, install } from './prepare.js';

/** @type {Record<string, () => Promise<unknown>>} */
const scripts = {
  install,
  build,
  async prepare() {
    const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
    // npm would otherwise link the command to its temporary clone, and then delete the clone.
    if (_PACOTE_NO_PREPARE_ && npm_config_global && !npm_config_install_links) {
      throw new Error('To install from git, run `npm install -g --install-links URL`.');
    }
    await build();
  },
  async serve() {
    await build();
    // The command reads the same arguments as this script: `serve`, and whatever follows.
    await import(new URL('../../dist/server/main.js', import.meta.url).href);
  },
  async demo() {
    await build();
    const { register } = await import('tsx/esm/api');
    register();
    await import(new URL('../../test/demo/main.ts', import.meta.url).href);
  },
};

try {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node 20.19 or later is needed, and this is ${process.version}.`);
  }
  const script = scripts[process.argv[2] ?? ''];
  if (!script) throw new Error(`Name one of: ${Object.keys(scripts).join(', ')}.`);
  await script();
} catch (error) {
  console.error(`newsvane: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
