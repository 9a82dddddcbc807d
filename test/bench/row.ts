/** What every row is given. */
export interface Bench {
  /** Holds stories/ and pages/. */
  data: string;
  /** How many articles the two archives have. */
  small: number;
  large: number;
}

/** One line of the table. */
export interface Result {
  what: string;
  ours: string;
  peer?: string;
  target?: string;
  holds?: boolean;
}

export type Row = (bench: Bench) => Promise<Result[]>;

/** With a decimal only where it tells something. */
export function figure(value: number, unit: string): string {
  const maximumFractionDigits = value < 10 ? 2 : Number(value < 100);
  return value.toLocaleString('en', { maximumFractionDigits }) + unit;
}

export function under(what: string, value: number, limit: number, unit: string): Result {
  const target = `under ${figure(limit, unit)}`;
  return { what, ours: figure(value, unit), target, holds: value < limit };
}

export interface Race {
  ours: number;
  peer: number;
  peerName: string;
  unit: string;
}

/** Two rates, of which ours should be at least `times` the peer's. */
export function versus(what: string, { ours, peer, peerName, unit }: Race, times: number): Result {
  return {
    what,
    ours: `${figure(ours, unit)}: ${figure(ours / peer, '×')}`,
    peer: `${peerName}, ${figure(peer, unit)}`,
    target: `${times}×`,
    holds: ours >= times * peer,
  };
}

export function markdownOf(results: Result[]): string {
  const lines = results.map(({ what, ours, peer = '', target = '', holds }) => {
    const verdict = holds ? 'yes' : '**no**';
    return [what, ours, peer, target, target && verdict];
  });
  const header = ['What', 'Newsvane', 'Beside', 'Target', 'Holds'];
  return [header, header.map(() => '---'), ...lines]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
