const UNITS: Record<string, number> = {
  千: 1e3,
  k: 1e3,
  万: 1e4,
  萬: 1e4,
  w: 1e4,
  亿: 1e8,
  億: 1e8,
};

const COUNT =
  /^(?<digits>\d{1,3}(?:[, ]\d{3})+|\d+)(?<fraction>\.\d+)? ?(?<unit>[千k万萬w亿億])?\+?$/;

/** Reads a count as sites and people write it: `36,072`, `1.2万`, `418亿`, `10万+`. */
export function parseCount(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().toLowerCase();
  // How a spreadsheet saves a large number.
  if (/^\d(\.\d+)?e\+\d\d?$/.test(plain)) return Math.round(Number(plain));
  const parts = COUNT.exec(plain)?.groups;
  if (!parts?.digits) return undefined;
  const value = Number(parts.digits.replace(/[, ]/g, '') + (parts.fraction ?? ''));
  if (parts.unit) return Math.round(value * (UNITS[parts.unit] ?? 1));
  // "1.234" and "36.000" may be thousands written with a point, so they are not guessed at.
  const couldBeThousands = parts.fraction?.length === 4;
  return Number.isInteger(value) && !couldBeThousands ? value : undefined;
}
