import type { Placement } from '@newsvane/shared/api/corrections';
import { Problem } from '@newsvane/shared/api/problem';
import type { Queries } from '../db/pool';
import { findStoryOf } from './corrections';
import { readOpenings } from './describe';
import { loadGroups } from './load';
import { spellerOf } from './matching/display';
import { THRESHOLD } from './matching/model';
import { commonGround } from './matching/summary';

export async function explain(db: Queries, articleId: number): Promise<Placement> {
  const [group] = await db.transaction(
    async (tx) => loadGroups(tx, [await findStoryOf(tx, articleId)]),
    // A merge between the two reads would otherwise hide the story.
    { isolationLevel: 'repeatable read' },
  );
  const report = group?.reports.find(({ id }) => id === articleId);
  if (!group || !report) throw new Problem(404, `There is no analysed article ${articleId}.`);

  const others = group.reports.filter((other) => other !== report);
  const { sharedWords, closest } = commonGround(report, others);
  const openings = await readOpenings(db, [articleId]);
  const spell = spellerOf([report.title, ...openings.values()]);
  return {
    storyId: group.id,
    settled: group.settled.has(articleId),
    score: others.length > 0 ? report.score : null,
    threshold: THRESHOLD,
    sharedWords: sharedWords.map(({ word, share }) => ({ word: spell(word), share })),
    closest: closest ? { articleId: closest.id, title: closest.title } : null,
  };
}
