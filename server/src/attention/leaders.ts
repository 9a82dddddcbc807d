import type { StorySort } from '@newsvane/shared/api/stories';
import type { Queries } from '../db/pool';
import { BLOCK_SIZE, type Block } from './block';
import { blocksIn } from './block-store';
import { lifePointsOf } from './life-points';
import type { Norms } from './norms';
import { isInView, type Period, type View } from './period';
import { eachGain, FOLLOW_UP_POINTS, OUTLET_POINTS } from './score';
import { Tallies, type Outlet, type Standing } from './tallies';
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
  private readonly period: Period;

  constructor(private readonly contest: Contest) {
    this.period = { from: contest.view.from, to: contest.view.to };
  }

  addBlock(block: Block): void {
    const { tallies, period } = this;
    const { view, norms, sort } = this.contest;
    const isByGrowth = sort !== 'index' && sort !== 'articles' && sort !== 'outlets';
    const outlets = block.names.map((site) => isInView(view, site) && tallies.outletOf(site));
    let lifePoints: number[] | undefined;
    for (let slot = 0; slot < BLOCK_SIZE; slot++) {
      const storyId = block.storyIds[slot] ?? NO_STORY;
      const outlet = storyId !== NO_STORY && outlets[block.sites[slot] ?? 0];
      if (!outlet || !block.isAliveIn(slot, period)) continue;

      tallies.turnTo(storyId);
      const isPublished = (block.newsTimes[slot] ?? 0) >= period.from;
      if (isPublished) this.addArticle(outlet);
      if (!block.hasReadings(slot)) continue;
      if (isPublished && (block.lifeEnds[slot] ?? 0) <= period.to && !isByGrowth) {
        lifePoints ??= lifePointsOf(block, norms);
        tallies.addPoints(lifePoints[slot] ?? 0);
      } else {
        this.addGains(block.peek(slot));
      }
    }
  }

  private addArticle(outlet: Outlet): void {
    const { sort } = this.contest;
    const isNewOutlet = this.tallies.addOutlet(outlet);
    this.tallies.addPoints(isNewOutlet ? OUTLET_POINTS : FOLLOW_UP_POINTS);
    if (sort === 'articles' || (sort === 'outlets' && isNewOutlet)) this.tallies.addValue(1);
  }

  private addGains(track: Track): void {
    const { norms, sort } = this.contest;
    eachGain(track, this.period, (figure, gain, change) => {
      this.tallies.addPoints(gain * norms.weight(track.site, figure));
      if (figure === sort) this.tallies.addValue(change);
    });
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
  return scorer.tallies.first(wanted, contest.sort === 'index' ? 'index' : 'value');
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
