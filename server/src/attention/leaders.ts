import type { Queries } from '../db/pool';
import { blocksIn } from './block-store';
import { isInView, type View } from './period';
import { Scorer, type Contest } from './scorer';
import type { Standing } from './tallies';
import type { StoredTrack } from './track';
import { tracksOfStories } from './track-store';

export interface Leader extends Standing {
  tracks: StoredTrack[];
  /** Those of `tracks` on the view's sites. */
  tracksInView: StoredTrack[];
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
