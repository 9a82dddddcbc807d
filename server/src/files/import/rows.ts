import type { ImportFault, RejectedRow } from '@newsvane/shared/api/files';

export type Place = Omit<RejectedRow, 'reason' | 'faults'>;

/** A row's values under our names for them, not yet validated. */
export type Fields = Record<string, unknown>;

export type FileRow = { place: Place; fields: Fields } | RejectedRow;

export function rejection(place: Place, reason: string, ...faults: ImportFault[]): RejectedRow {
  return { ...place, reason, faults };
}

/** The file as a whole cannot be read, or not past this point. The message says what to do. */
export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';

  constructor(
    message: string,
    readonly fault: ImportFault,
  ) {
    super(message);
  }
}

/** Beyond the longest body that an article may have, even with every character escaped. */
export const MAX_ROW_LENGTH = 8_000_000;
