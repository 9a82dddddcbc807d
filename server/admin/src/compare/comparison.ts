import type { ApiClient } from '@newsvane/shared/api/client';
import { Problem } from '@newsvane/shared/api/problem';
import {
  getStory,
  getStoryTrend,
  type Series,
  type StoryDetail,
  type TimeAxis,
  type StoryTrend,
} from '@newsvane/shared/api/stories';
import { stepStart } from '@newsvane/shared/ui/chart/axis';
import type { Trend } from '@newsvane/shared/ui/chart/config';
import { seriesColour } from '@newsvane/shared/ui/colours';
import { curveOf, type Measure, type Mode } from '../charts/measures';
import { enclose, spanOf, spanRequest, type Span } from '../charts/zoom';

export const MOST_COMPARED = 5;

export const ALIGNMENTS = ['clock', 'start'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export interface Compared {
  /** As the address has it, which for a merged story is not its id now. */
  askedId: number;
  story: StoryDetail;
  trend: StoryTrend;
}

export interface Comparison {
  alignment: Alignment;
  members: Compared[];
}

/** Spans of one length, since the server then cuts them into steps of one size. */
function commonSpans(lives: Span[], alignment: Alignment): Span[] {
  if (alignment === 'start') {
    const longest = Math.max(...lives.map(({ from, to }) => to - from));
    return lives.map(({ from }) => ({ from, to: from + longest }));
  }
  return lives.map(() => enclose(lives));
}

async function loadLife(call: ApiClient, id: number): Promise<Compared[]> {
  try {
    const [story, trend] = await Promise.all([
      call(getStory, { params: { id } }),
      call(getStoryTrend, { params: { id }, query: {} }),
    ]);
    return [{ askedId: id, story, trend }];
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return [];
    throw error;
  }
}

/** Leaves out the stories that no longer exist. */
export async function loadComparison(
  call: ApiClient,
  ids: number[],
  alignment: Alignment,
): Promise<Comparison> {
  const lives = (await Promise.all(ids.map((id) => loadLife(call, id)))).flat();
  const spans = commonSpans(
    lives.map(({ story, trend }) => ({ ...spanOf(trend.axis), from: Date.parse(story.firstAt) })),
    alignment,
  ).map(spanRequest);
  const members = lives.map(async (life, index) => ({
    ...life,
    trend: await call(getStoryTrend, { params: { id: life.story.id }, query: spans[index] ?? {} }),
  }));
  return { alignment, members: await Promise.all(members) };
}

/** Beside an older story, a young one's axis runs into the future, of which nothing is known. */
function untilNow(axis: TimeAxis, values: Series): Series {
  return values.map((value, step) => (stepStart(axis, step) > Date.now() ? null : value));
}

export function comparedTrend(
  { alignment, members }: Comparison,
  measure: Measure,
  mode: Mode,
): Trend | undefined {
  const [longest] = members.map(({ trend }) => trend.axis).toSorted((a, b) => b.steps - a.steps);
  if (!longest) return undefined;
  return {
    axis:
      alignment === 'clock'
        ? longest
        : { ...longest, start: new Date(0).toISOString(), elapsed: true },
    series: members.map(({ story, trend }, index) => ({
      label: story.title,
      values: untilNow(trend.axis, curveOf(trend, measure, mode)),
      colour: seriesColour(index),
    })),
    legend: true,
  };
}
