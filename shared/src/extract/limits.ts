export const MAX_PAGE_BYTES = 10 * 1024 * 1024;

/** Twice the depth at which browsers stop nesting, since unclosed tags pile up in old pages. */
export const MAX_DEPTH = 1024;

const REFUSALS = {
  'too-large': 'The page is larger than 10 MB',
  'too-deep': `The page is nested more than ${MAX_DEPTH} elements deep`,
};

export class PageRefused extends Error {
  override readonly name = 'PageRefused';

  constructor(readonly reason: keyof typeof REFUSALS) {
    super(REFUSALS[reason]);
  }
}

export function refuseIfTooLarge(size: number): void {
  if (size > MAX_PAGE_BYTES) throw new PageRefused('too-large');
}
