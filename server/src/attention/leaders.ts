import type { StorySort } from '@newsvane/shared/api/stories';
import type { Queries } from '../db/pool';
import { BLOCK_SIZE, type Block } from './block';
import { blocksIn } from './block-store';
import { lifePointsOf } from './life-points';
import type { Norms } from './norms';
import { isInView, type View } from './period';
import { eachGain, FOLLOW_UP_POINTS, OUTLET_POINTS } from './score';
import { Tallies, type Standing } from './tallies';
import type { StoredTrack, Track } from './track';
import { NO_STORY, tracksOfStories } from './track-store';

export interface Contest {
  view: View;
  norms: Norms;
  sort: StorySort;
}

export interface Leader extends Standing {
  tracks: StoredTrack[];
  /** Those of `tracks` on the view's sites. */
  tracksInView: StoredTrack[];
}

/** Adds up, article by article, what `scoreOf` would give each story. */
class Scorer {
  readonly tallies = new Tallies();

  constructor(private readonly contest: Contest) {}

  addBlock(block: Block): void {
    const { view, norms, sort } = this.contest;
    const isByGrowth = sort !== 'index' && sort !== 'articles' && sort !== 'outlets';
    let lifePoints: number[] | undefined;
    for (let slot = 0; slot < BLOCK_SIZE; slot++) {
      const id = block.firstId + slot;
      const storyId = block.storyOf(id);
      if (storyId === NO_STORY || !block.isAliveIn(id, view)) continue;
      const site = block.siteOf(id);
      if (!isInView(view, site)) continue;

      const isPublished = block.newsTimeOf(id) >= view.from;
      if (isPublished) this.addArticle(storyId, site);
      if (isPublished && block.lifeEndOf(id) <= view.to && !isByGrowth) {
        lifePoints ??= lifePointsOf(block, norms);
        this.add(storyId, lifePoints[slot] ?? 0, undefined);
      } else {
        this.addGains(storyId, block.peek(id));
      }
    }
  }

  private addArticle(storyId: number, site: string): void {
    const { sort } = this.contest;
    const isNewOutlet = this.tallies.addOutlet(storyId, site);
    const counts = sort === 'articles' || (sort === 'outlets' && isNewOutlet);
    this.add(storyId, isNewOutlet ? OUTLET_POINTS : FOLLOW_UP_POINTS, counts ? 1 : undefined);
  }

  private addGains(storyId: number, track: Track): void {
    const { view, norms, sort } = this.contest;
    eachGain(track, view, (figure, gain, change) => {
      const points = gain * norms.weight(track.site, figure);
      this.add(storyId, points, figure === sort ? change : undefined);
    });
  }

  private add(storyId: number, points: number, value: number | undefined): void {
    this.tallies.add(storyId, points, this.contest.sort === 'index' ? points : value);
  }
}

/** The first stories of a ranking, and how many it has in all. Every story of the view is scored. */
export async function findStandings(
  db: Queries,
  contest: Contest,
  wanted: number,
): Promise<{ standings: Standing[]; total: number }> {
  const { view } = contest;
  const scorer = new Scorer(contest);
  if (view.from < view.to) {
    for await (const blocks of blocksIn(db, view)) {
      for (const block of blocks) scorer.addBlock(block);
    }
  }
  return scorer.tallies.first(wanted);
}

export async function loadLeaders(
  db: Queries,
  standings: readonly Standing[],
  view: View,
): Promise<Leader[]> {
  const members = await tracksOfStories(
    db,
    standings.map(({ storyId }) => storyId),
  );
  return standings.map((standing) => {
    const tracks = members.get(standing.storyId) ?? [];
    return { ...standing, tracks, tracksInView: tracks.filter(({ site }) => isInView(view, site)) };
  });
}
