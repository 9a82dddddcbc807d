import { formatIndex } from '@newsvane/shared/ui/format';

export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${formatIndex(bytes / 1e6)} MB` : `${formatIndex(bytes / 1e9)} GB`;
}
