import { Problem } from '@newsvane/shared/api/problem';
import { common } from './messages';

const BY_STATUS: Record<number, () => string> = {
  403: () => common('error.forbidden'),
  404: () => common('error.missing'),
  429: () => common('error.tooOften'),
  503: () => common('error.unavailable'),
};

/** A feature's own words for a problem's `code` or status. */
export type Explanations = Record<string | number, () => string>;

export function describeError(error: unknown, explanations: Explanations = {}): string {
  if (error instanceof Problem) {
    const { code = '', status, message } = error;
    const explain = explanations[code] ?? explanations[status] ?? BY_STATUS[status];
    return explain?.() ?? message;
  }
  // That is how fetch says that no reply came.
  if (error instanceof TypeError) return common('error.unreachable');
  return common('error.unexpected');
}
