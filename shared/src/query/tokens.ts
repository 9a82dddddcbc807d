import { QueryError } from './query';

export type Field = 'title' | 'site' | 'source' | 'after' | 'before';

export type Token = { position: number } & (
  | { kind: 'open' | 'close' | 'or' | 'not' }
  | { kind: 'field'; field: Field }
  | { kind: 'text'; text: string; isPrefix: boolean }
);

const FIELDS = new Map<string, Field>([
  ['title', 'title'],
  ['site', 'site'],
  ['source', 'source'],
  ['after', 'after'],
  ['before', 'before'],
  ['标题', 'title'],
  ['站点', 'site'],
  ['来源', 'source'],
]);

// An input method alternates opening and closing quotes, so either one may come first.
const QUOTES = '"＂“”「」『』';
const LETTER = String.raw`[^\s()（）|｜${QUOTES}]`;
/** One plain word in brackets, joined to the word before, groups nothing: it is part of a name. */
const NAME_PART = String.raw`(?<!\b(?:AND|OR|NOT))[(（](?![-－])(?:(?![:：])${LETTER})+[)）]`;
const TOKEN = new RegExp(
  [
    String.raw`(?<open>[(（])`,
    String.raw`(?<close>[)）])`,
    String.raw`(?<or>[|｜])`,
    String.raw`(?<not>[-－](?=[^\s)）]))`,
    `(?<field>${[...FIELDS.keys()].join('|')})[:：]`,
    `[${QUOTES}](?<phrase>[^${QUOTES}]*)(?<closing>[${QUOTES}][*＊]?)?`,
    `(?<word>${LETTER}+(?:${NAME_PART}${LETTER}*)*)`,
  ].join('|'),
  'giu',
);

const OPERATORS = new Map<string, 'or' | 'not'>([
  ['OR', 'or'],
  ['NOT', 'not'],
]);

function tokenOf(match: RegExpExecArray): Token | undefined {
  const { index: position, input: query } = match;
  const { field, phrase, closing, word = '', ...marks } = match.groups ?? {};
  for (const kind of ['open', 'close', 'or', 'not'] as const) {
    if (marks[kind]) return { kind, position };
  }
  if (field) return { kind: 'field', field: FIELDS.get(field.toLowerCase()) ?? 'title', position };

  const plainWord = word.normalize('NFKC');
  const operator = OPERATORS.get(plainWord);
  if (operator) return { kind: operator, position };
  if (plainWord === 'AND') return undefined;

  if (phrase !== undefined && !closing) throw new QueryError('open-quote', query, position);
  const text = phrase?.trim() ?? word.replace(/[*＊]+$/, '');
  if (!text || plainWord === '-') throw new QueryError('missing-word', query, position);
  return { kind: 'text', text, isPrefix: /[*＊]$/.test(closing ?? word), position };
}

export function tokensOf(query: string): Token[] {
  return [...query.matchAll(TOKEN)].flatMap((match) => tokenOf(match) ?? []);
}
