import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { describeExtension, downloadExtension } from '@newsvane/shared/api/browsers';
import { Problem } from '@newsvane/shared/api/problem';
import manifest from '../../../package.json' with { type: 'json' };
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { extensionFolders } from '../paths';

const { version } = manifest;

export function extensionRoutes({ settings }: Context): Route[] {
  // Named by its version, so that an updated server does not hand out the copy of its predecessor.
  const signedFile = join(settings.dataFolder, `newsvane-${version}.xpi`);

  return [
    route(describeExtension, () => ({
      version,
      folders: extensionFolders,
      signedCopy: { file: signedFile, exists: existsSync(signedFile) },
    })),

    route(downloadExtension, async ({ params: { build }, response }) => {
      if (build === 'signed') {
        if (!existsSync(signedFile)) throw new Problem(404, `There is no ${signedFile}.`);
        response.attachment(basename(signedFile)).type('bin');
        response.send(await readFile(signedFile));
      } else {
        const { zipFolder } = await import('../zip');
        const archive = await zipFolder(extensionFolders[build]);
        response.attachment(`newsvane-${version}-${build}.zip`).send(archive);
      }
    }),
  ];
}
