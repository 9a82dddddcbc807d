import type { StorySummary } from '@newsvane/shared/api/stories';

type Described = Pick<StorySummary, 'title' | 'keywords'>;

export function storyIdInLink(text: string): number | undefined {
  const [, id] = /\/stories\/([1-9]\d*)(?:[?#]|$)/.exec(text) ?? [];
  return id ? Number(id) : undefined;
}

export function mentions({ title, keywords }: Described, typed: string): boolean {
  const text = [title, ...keywords].join(' ').toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Those whose keywords are in the headline come first; the order is otherwise kept. */
export function likeliestFirst<Story extends Described>(
  stories: Story[],
  headline: string,
): Story[] {
  const text = headline.toLowerCase();
  const overlap = ({ keywords }: Story): number =>
    keywords.filter((keyword) => text.includes(keyword.toLowerCase())).length;
  return stories.toSorted((a, b) => overlap(b) - overlap(a));
}
