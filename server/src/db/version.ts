export const ENGINE_NAMES = ['MySQL', 'MariaDB'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export interface EngineVersion {
  name: EngineName;
  version: string;
}

export const OLDEST_VERSIONS: Record<EngineName, string> = { MySQL: '8.4', MariaDB: '10.11' };

export const SUPPORTED_ENGINES = `MySQL ${OLDEST_VERSIONS.MySQL}+ or MariaDB ${OLDEST_VERSIONS.MariaDB}+`;

const compareVersions = new Intl.Collator('en', { numeric: true }).compare;

/** Reads what `mysqld --version` prints, or what `SELECT VERSION()` gives. */
export function parseVersion(text: string): EngineVersion | undefined {
  const [, version, suffix] = /(?:^|\sVer )(\d+\.\d+\.\d+)(\S*)/.exec(text) ?? [];
  if (!version) return undefined;
  return { name: suffix?.includes('MariaDB') ? 'MariaDB' : 'MySQL', version };
}

export function isAtLeast(engine: EngineVersion, least: EngineVersion): boolean {
  return engine.name === least.name && compareVersions(engine.version, least.version) >= 0;
}

export function isSupported(engine: EngineVersion): boolean {
  return isAtLeast(engine, { name: engine.name, version: OLDEST_VERSIONS[engine.name] });
}

export function describeEngine({ name, version }: EngineVersion): string {
  return `${name} ${version}`;
}
