import type { SourcePreview } from '../../api/own-sources';
import { readingFigures } from '../../api/readings';
import { foundSource, type SourceSelectors } from '../../api/tasks';
import type { Harvest } from '../ask';
import type { Fetcher } from '../fetcher';
import { clip, knownFigures } from '../fit';
import { runTask } from '../run-task';
import { isStale } from '../survey';

const ITEMS_SHOWN = 8;
const EXCERPT_LENGTH = 200;

type Sample = Extract<SourcePreview, { outcome: 'done' }>['sample'];

/** An article, or a topic, which has only readings. */
function sampleOf({ article, readings }: Harvest, url: string): Sample {
  const latest = readings?.at(-1);
  return {
    url,
    title: article?.title ?? latest?.title,
    publishedAt: article?.publishedAt,
    excerpt: clip(article?.body ?? '', EXCERPT_LENGTH),
    figures: knownFigures(latest && readingFigures.parse(latest)) ?? {},
  };
}

/** What a source would give: its items, and the first of them as it would be stored. */
export async function previewOf(
  { url, selectors, discover }: { url: string; selectors?: SourceSelectors; discover: boolean },
  fetch: Fetcher,
): Promise<SourcePreview> {
  const list = await runTask({ id: 1, kind: 'own-source', url, selectors, discover }, { fetch });
  if (list.outcome === 'failed') return { outcome: 'failed', failure: list.failure };

  const { listed = [], survey } = list;
  const preview = {
    outcome: 'done',
    found: foundSource.parse(list.found),
    itemCount: listed.length,
    isStale: survey !== undefined && isStale(survey, new Date()),
    items: listed
      .slice(0, ITEMS_SHOWN)
      .map(({ url, title, publishedAt }) => ({ url, title, publishedAt })),
  } as const;
  const [first] = listed;
  if (!first) return { ...preview, sample: sampleOf(list, url) };

  const page = await runTask({ id: 1, kind: 'article', url: first.url, selectors }, { fetch });
  return page.outcome === 'done'
    ? { ...preview, sample: sampleOf(page, first.url) }
    : { ...preview, sampleFailure: page.failure };
}
