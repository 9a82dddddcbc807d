import { BEIJING_OFFSET, parseTime } from '../values/time';
import { DEFAULT_TIME_ZONE, zoneOffset } from '../values/zone';
import { QueryError, type Query, type QueryFault } from './query';
import { tokensOf, type Field, type Token } from './tokens';

const MAX_DEPTH = 20;
const NAMES_ITS_ZONE = /:\d\d(\.\d+)? ?(Z|UTC|GMT|[+-]\d)/i;

function groupOf(parts: Query[], least: number): Query {
  return parts.length === 1 && parts[0] ? parts[0] : { kind: 'group', parts, least };
}

/** OR binds more tightly than a space, as in search engines: `a b OR c` is `a (b OR c)`. */
class Parser {
  private readonly tokens: Token[];
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly timeZone: string,
  ) {
    this.tokens = tokensOf(text).reverse();
  }

  whole(): Query {
    if (!this.next) this.fail('empty');
    const query = this.allOf(undefined);
    return this.next ? this.fail('stray-bracket') : query;
  }

  private get next(): Token | undefined {
    return this.tokens.at(-1);
  }

  private fail(fault: QueryFault, token = this.next): never {
    throw new QueryError(fault, this.text, token?.position ?? this.text.length);
  }

  private allOf(field: Field | undefined): Query {
    const parts = [this.anyOf(field)];
    while (this.next && this.next.kind !== 'close') parts.push(this.anyOf(field));
    return groupOf(parts, parts.length);
  }

  private anyOf(field: Field | undefined): Query {
    const parts = [this.operand(field)];
    while (this.next?.kind === 'or') {
      this.tokens.pop();
      parts.push(this.operand(field));
    }
    return groupOf(parts, 1);
  }

  private operand(field: Field | undefined): Query {
    if (++this.depth > MAX_DEPTH) this.fail('too-deep');
    const query = this.operandAfter(this.tokens.pop(), field);
    this.depth--;
    return query;
  }

  private operandAfter(token: Token | undefined, field: Field | undefined): Query {
    switch (token?.kind) {
      case 'not':
        return { kind: 'not', part: this.operand(field) };
      case 'field':
        return this.operand(token.field);
      case 'text':
        return this.leaf(token, field);
      case 'open': {
        const inner = this.allOf(field);
        return this.tokens.pop() ? inner : this.fail('open-bracket', token);
      }
      default:
        return this.fail('missing-word', token);
    }
  }

  private leaf(token: Token & { kind: 'text' }, field: Field | undefined): Query {
    const { text, isPrefix } = token;
    if (field === 'site' || field === 'source') return { kind: field, name: text };
    if (field !== 'after' && field !== 'before') {
      return { kind: 'term', text, isPrefix, inTitle: field === 'title' };
    }
    const time = parseTime(text)?.getTime() ?? this.fail('bad-date', token);
    // A day begins at the team's midnight, which need not be Beijing's.
    const shift = NAMES_ITS_ZONE.test(text) ? 0 : BEIJING_OFFSET - zoneOffset(this.timeZone, time);
    return { kind: field, time: time + shift };
  }
}

/** Reads the query language, or throws a `QueryError` that points at the spot. */
export function parseQuery(text: string, timeZone: string = DEFAULT_TIME_ZONE): Query {
  return new Parser(text, timeZone).whole();
}
