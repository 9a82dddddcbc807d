import { join } from 'node:path';
import which from 'which';
import {
  installSystemPackages,
  type SystemPackages,
} from '../../server/src/db/private/system-packages';

export type BrowserName = 'chromium' | 'firefox';

interface Browser {
  label: string;
  /** The variable that names its program. */
  setting: string;
  /** Names on the PATH, then the places where installers put it. */
  programs: string[];
  packages: SystemPackages;
}

const programFiles = process.env.ProgramFiles ?? 'C:\\Program Files';

const BROWSERS: Record<BrowserName, Browser> = {
  chromium: {
    label: 'Chromium',
    setting: 'TEST_CHROMIUM',
    programs: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      join(programFiles, 'Google/Chrome/Application/chrome.exe'),
    ],
    packages: {
      'apt-get': ['chromium', 'fonts-noto-cjk'],
      brew: ['--cask', 'google-chrome'],
      winget: ['Google.Chrome'],
    },
  },
  // ESR comes first: unlike the release, it keeps an unsigned extension across a restart.
  firefox: {
    label: 'Firefox ESR',
    setting: 'TEST_FIREFOX',
    programs: [
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      join(programFiles, 'Mozilla Firefox/firefox.exe'),
    ],
    packages: {
      'apt-get': ['firefox-esr', 'fonts-noto-cjk'],
      brew: ['--cask', 'firefox@esr'],
      winget: ['Mozilla.Firefox.ESR'],
    },
  },
};

function firstInstalled(programs: string[]): string | undefined {
  return programs.flatMap((program) => which.sync(program, { nothrow: true }) ?? [])[0];
}

/** The path of a browser's program, which is installed first if it is missing and can be. */
export async function findBrowser(name: BrowserName): Promise<string> {
  const { label, setting, programs, packages } = BROWSERS[name];
  const chosen = process.env[setting];
  if (!chosen && !firstInstalled(programs)) await installSystemPackages(label, packages);
  const program = firstInstalled(chosen ? [chosen] : programs);
  if (!program) throw new Error(`${label} was not found. Set ${setting} to its program.`);
  return program;
}
