import type { ExtractedArticle } from '@newsvane/shared/extract/article';
import { BEIJING_OFFSET } from '@newsvane/shared/values/time';
import type { Labels } from './extraction-corpus';

export interface Trial {
  labels: Labels;
  found: Pick<ExtractedArticle, 'isArticle' | 'title' | 'publishedAt' | 'body'>;
}

export interface Score {
  pages: number;
  accuracy?: number;
  precision?: number;
  recall?: number;
  f1?: number;
}

const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const WORD = new RegExp(String.raw`${CJK}|[[\p{L}\p{N}_]--${CJK}]+`, 'gv');
const RUN_LENGTH = 4;

const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
const average = (values: number[]): number =>
  share(
    values.reduce((a, b) => a + b, 0),
    values.length,
  );

function balanced(pages: number, precision: number, recall: number): Score {
  return { pages, precision, recall, f1: share(2 * precision * recall, precision + recall) };
}

/** Width, case, spacing and punctuation do not decide a match. */
function essence(text: string): string {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu)
      ?.join('') ?? ''
  );
}

/** Every run of four words, where a CJK character is a word. A shorter text is one run. */
function runsOf(text: string): string[] {
  const words = text.match(WORD) ?? [];
  const starts = words.slice(0, Math.max(1, words.length - RUN_LENGTH + 1));
  return starts.map((_, start) => words.slice(start, start + RUN_LENGTH).join(' '));
}

function countCommon(wanted: string[], found: string[]): number {
  const unmatched = new Map<string, number>();
  for (const run of wanted) unmatched.set(run, (unmatched.get(run) ?? 0) + 1);
  return found.filter((run) => {
    const left = unmatched.get(run) ?? 0;
    unmatched.set(run, left - 1);
    return left > 0;
  }).length;
}

function scoreBody(trials: Trial[]): Score {
  const pages = trials.flatMap(({ labels, found }) => {
    if (!labels.body) return [];
    const [wanted, given] = [runsOf(labels.body), runsOf(found.body)];
    return { wanted: wanted.length, given: given.length, common: countCommon(wanted, given) };
  });
  const precisions = pages
    .filter(({ given }) => given > 0)
    .map(({ common, given }) => common / given);
  const recalls = pages.map(({ common, wanted }) => share(common, wanted));
  return balanced(pages.length, average(precisions), average(recalls));
}

function scoreSnippets(trials: Trial[]): Score {
  const labelled = trials.filter(({ labels }) => labels.with);
  const presence = (side: 'with' | 'without'): boolean[] =>
    labelled.flatMap(({ labels, found }) => {
      const body = essence(found.body);
      return (labels[side] ?? []).map((snippet) => body.includes(essence(snippet)));
    });
  const wanted = presence('with');
  const kept = wanted.filter(Boolean).length;
  const leaked = presence('without').filter(Boolean).length;
  return balanced(labelled.length, share(kept, kept + leaked), share(kept, wanted.length));
}

function accuracy(results: boolean[]): Score {
  return { pages: results.length, accuracy: average(results.map(Number)) };
}

/** Compares Beijing times to the length of `format`, on the pages whose label is that exact. */
function scoreTime(trials: Trial[], format: string): Score {
  const written = (time?: Date): string | undefined =>
    time && new Date(time.getTime() + BEIJING_OFFSET).toISOString().slice(0, format.length);
  return accuracy(
    trials.flatMap(({ labels: { publishedAt }, found }) =>
      publishedAt && publishedAt.length >= format.length
        ? written(new Date(publishedAt)) === written(found.publishedAt)
        : [],
    ),
  );
}

function scoreVerdict(trials: Trial[]): Score {
  const articles = trials.filter(({ labels }) => labels.kind === 'article');
  const accepted = trials.filter(({ found }) => found.isArticle).length;
  const right = articles.filter(({ found }) => found.isArticle).length;
  return balanced(trials.length, share(right, accepted), share(right, articles.length));
}

/** Each field is scored whatever the verdict, which is scored on its own. */
export function scoreTrials(trials: Trial[]): Record<string, Score> {
  return {
    title: accuracy(
      trials.flatMap(({ labels, found }) =>
        labels.title ? essence(labels.title) === essence(found.title) : [],
      ),
    ),
    day: scoreTime(trials, 'YYYY-MM-DD'),
    minute: scoreTime(trials, 'YYYY-MM-DDThh:mm'),
    snippets: scoreSnippets(trials),
    body: scoreBody(trials),
    article: scoreVerdict(trials),
  };
}
