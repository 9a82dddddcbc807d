import type { ArticleRow } from '@newsvane/shared/api/reader';
import { groupBy } from '@newsvane/shared/values/collections';
import type { Norms } from '../../attention/norms';
import type { Period } from '../../attention/period';
import { articleRows } from '../../attention/reader';
import { scoreOf, type Score } from '../../attention/score';
import { loadStories } from '../../attention/summaries';
import type { StoredTrack } from '../../attention/track';
import { NO_STORY, tracksOfStories } from '../../attention/track-store';
import type { Queries } from '../../db/pool';
import type { Story } from '../../stories/tables';

export interface RankedGroup {
  storyId: number;
  tracks: StoredTrack[];
  score: Score;
}

export interface LeadingStory extends RankedGroup {
  story: Story;
  /** Of the whole story, also from before the period and from other sites. */
  earliest: ArticleRow;
  /** Its site, and any others that had the story at the same moment. */
  earliestSites: string[];
}

/** By the index that the ranking page shows. */
export function rankGroups(tracks: StoredTrack[], period: Period, norms: Norms): RankedGroup[] {
  return [...groupBy(tracks, ({ storyId }) => storyId)]
    .flatMap(([storyId, ofStory]) => {
      const score = scoreOf(ofStory, period, norms);
      return score ? { storyId, tracks: ofStory, score } : [];
    })
    .sort((a, b) => b.score.index - a.score.index || a.storyId - b.storyId);
}

/** Articles that drew equal attention come in the order of their stories, latest first in each. */
export function rankArticles(groups: RankedGroup[], period: Period, norms: Norms): StoredTrack[] {
  return groups
    .flatMap(({ tracks }) => tracks.toReversed())
    .flatMap((track) => {
      const score = scoreOf([track], period, norms);
      return score ? { track, points: score.index - (score.parts.outlets ?? 0) } : [];
    })
    .sort((a, b) => b.points - a.points)
    .map(({ track }) => track);
}

export async function describeGroups(db: Queries, groups: RankedGroup[]): Promise<LeadingStory[]> {
  const ids = groups.map(({ storyId }) => storyId).filter((id) => id !== NO_STORY);
  const [stories, members] = await Promise.all([loadStories(db, ids), tracksOfStories(db, ids)]);
  const firstIds = [...members.values()].flatMap(([first]) => first?.articleId ?? []);
  const firsts = await articleRows(db, firstIds);
  return groups.flatMap((group) => {
    const story = stories.get(group.storyId);
    const earliest = firsts.find((article) => article.story?.id === group.storyId);
    if (!story || !earliest) return [];
    const tied = members
      .get(story.id)
      ?.filter(({ newsTime }) => newsTime === Date.parse(earliest.newsTime));
    return {
      ...group,
      story,
      earliest,
      earliestSites: [...new Set(tied?.map(({ site }) => site))],
    };
  });
}
