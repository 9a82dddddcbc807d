import * as z from 'zod';

// Every version of the extension and the server reads these names and codes, so they never change.
export const EXTENSION_HEADER = 'Newsvane-Extension';
export const OLDEST_SERVER_HEADER = 'Newsvane-Oldest-Server';
export const SERVER_HEADER = 'Newsvane-Server';
export const update = z.enum(['update-extension', 'update-server']);
export type Update = z.infer<typeof update>;

/** Raise this when the server drops or changes something that earlier extensions rely on. */
export const OLDEST_EXTENSION = '0.1.0';
/** Raise this when the extension comes to rely on something that earlier servers lack. */
export const OLDEST_SERVER = '0.1.0';

const version = z.string().regex(/^\d{1,5}(\.\d{1,5}){0,3}$/, 'must be a version such as 1.2.0');

/** What an extension says of itself with each request. */
export const extensionVersions = z.object({ version, oldestServer: version });
export type ExtensionVersions = z.infer<typeof extensionVersions>;

const byNumbers = new Intl.Collator('en', { numeric: true });

/** A browser knows no pre-releases, so 1.2.0-beta counts as 1.2.0. */
function isOlder(one: string, other: string): boolean {
  return byNumbers.compare(one.replace(/[-+].*/, ''), other.replace(/[-+].*/, '')) < 0;
}

/** The update without which the two cannot work together. */
export function requiredUpdate(extension: ExtensionVersions, server: string): Update | undefined {
  if (isOlder(extension.version, OLDEST_EXTENSION)) return 'update-extension';
  return isOlder(server, extension.oldestServer) ? 'update-server' : undefined;
}

/** The update that would bring the two level. */
export function availableUpdate(extension: string, server: string): Update | undefined {
  if (isOlder(extension, server)) return 'update-extension';
  return isOlder(server, extension) ? 'update-server' : undefined;
}
