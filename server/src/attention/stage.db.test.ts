import { STORY_SORTS, type StorySort } from '@newsvane/shared/api/stories';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { anyHours, anySample, at, trackFrom, type Sample } from '../../../test/support/readings';
import { openTestContext, type TestContext } from '../../../test/support/server';
import { deleteArticles } from '../articles/remove';
import { storeArticles, storeReadings } from '../articles/store';
import { articles } from '../articles/tables';
import { insertRows } from '../db/bulk';
import { storyArticles } from '../stories/tables';
import { findStandings } from './leaders';
import { isInView } from './period';
import { scoreOf, type Score } from './score';
import { loadNorms } from './site-hour-store';
import { updateAttention } from './stage';
import { siteHours, trackBlocks } from './tables';
import { trendOfStory } from './trends';

let context: TestContext;
beforeAll(async () => void (context = await openTestContext()));
afterAll(() => context.close());

const WHOLE = { from: at(0), to: at(80) };
const STORIES = [1, 2, 3];

/** Each reading names its article in full, so that any of them can be the one that creates it. */
function inputsOf(samples: Sample[]) {
  const named = samples.map((sample, index) => ({
    ...sample,
    names: {
      id: `n${index}`,
      source: sample.site,
      title: `标题${index}`,
      publishedAt: sample.published === undefined ? undefined : new Date(at(sample.published)),
    },
  }));
  return {
    articles: named.map(({ names }) => names),
    readings: named.flatMap(({ names, readings }) =>
      readings.map(([hours, figures]) => ({
        ...names,
        ...figures,
        observedAt: new Date(at(hours)),
      })),
    ) as Parameters<typeof storeReadings>[1][number][],
  };
}

async function storedArticles() {
  const rows = await context.db.select().from(articles);
  return rows.map(({ id, externalId }) => ({ id, index: Number(externalId!.slice(1)) }));
}

/** Stands in for the matcher, so that a test decides what the stories are. */
async function analyse(storyOf: (index: number) => number) {
  const stored = await storedArticles();
  const rows = stored.map(({ id, index }) => ({ articleId: id, storyId: storyOf(index) }));
  await insertRows(context.db, storyArticles, rows, ['storyId']);
  await updateAttention(
    context.db,
    stored.map(({ id }) => id),
  );
}

async function deleteAll() {
  const ids = (await storedArticles()).map(({ id }) => id);
  await deleteArticles(context.db, ids);
  await updateAttention(context.db, ids);
}

async function everythingShown() {
  const { db } = context;
  const scope = { from: new Date(WHOLE.from), to: new Date(WHOLE.to) };
  const norms = await loadNorms(db, WHOLE.to);
  const { standings } = await findStandings(db, { view: WHOLE, norms, sort: 'index' }, 10);
  return {
    ranking: standings.map(({ storyId, value }) => [storyId, value.toFixed(6)]),
    trends: await Promise.all(STORIES.map((id) => trendOfStory(db, id, scope))),
    hours: await db
      .select()
      .from(siteHours)
      .orderBy(siteHours.measure, siteHours.hour, siteHours.site),
  };
}

test('order, repetition, batching, and a merge followed by a split change nothing', async () => {
  const { db } = context;
  const storyOf = (index: number) => STORIES[index % STORIES.length]!;
  const cases = fc.array(anySample, { minLength: 3, maxLength: 7 }).chain((samples) => {
    const inputs = inputsOf(samples);
    const twice = [...inputs.readings, ...inputs.readings];
    const shuffled = fc.shuffledSubarray(twice, { minLength: twice.length });
    return fc.tuple(fc.constant(inputs), shuffled, fc.integer({ min: 7, max: 30 }));
  });

  const property = fc.asyncProperty(cases, async ([inputs, shuffled, batchSize]) => {
    await storeArticles(db, inputs.articles);
    await storeReadings(db, inputs.readings);
    await analyse(storyOf);
    const expected = await everythingShown();
    expect(expected.ranking).toHaveLength(STORIES.length);

    await deleteAll();
    for (const table of [trackBlocks, siteHours]) {
      expect(await db.$count(table)).toBe(0);
    }

    for (let start = 0; start < shuffled.length; start += batchSize) {
      await storeReadings(db, shuffled.slice(start, start + batchSize));
      await analyse(storyOf);
    }
    await storeArticles(db, inputs.articles);
    await analyse(storyOf);
    expect(await everythingShown()).toEqual(expected);

    await analyse(() => 1);
    expect((await everythingShown()).ranking).toHaveLength(1);
    await analyse(storyOf);
    expect(await everythingShown()).toEqual(expected);
  });
  await fc.assert(property.afterEach(deleteAll), { numRuns: 6 });
});

function valueOf(score: Score, sort: StorySort) {
  if (sort === 'index') return score.index;
  return sort === 'articles' || sort === 'outlets' ? score[sort] || undefined : score.growth[sort];
}

test('a ranking gives what scoring each story by itself gives', async () => {
  const { db } = context;
  // A third are on rare sites, so that there are more sites than a tally has bits.
  const samples = fc
    .sample(anySample, 1500)
    .map((sample, index) => (index % 3 ? sample : { ...sample, site: `site ${(index * 7) % 41}` }));
  // A few large stories and many small ones.
  const storyOf = (index: number) => 1 + 3 * Math.floor(index ** 4 / 5e9);
  const inputs = inputsOf(samples);
  await storeReadings(db, inputs.readings.slice(0, inputs.readings.length / 2));
  await analyse(storyOf);
  await storeArticles(db, inputs.articles);
  await storeReadings(db, inputs.readings);
  await analyse(storyOf);

  const tracks = samples.map(trackFrom);
  const ids = [...new Set(samples.map((_, index) => storyOf(index)))];
  const contests = fc.record({
    hours: fc.tuple(anyHours, anyHours),
    sites: fc.option(fc.subarray(['north', 'south'], { minLength: 1 }), { nil: undefined }),
    sort: fc.oneof(fc.constant('index' as const), fc.constantFrom(...STORY_SORTS)),
    wanted: fc.integer({ min: 1, max: 400 }),
  });
  const property = fc.asyncProperty(contests, async ({ hours, sites, sort, wanted }) => {
    const view = { from: at(Math.min(...hours)), to: at(Math.max(...hours) + 1), sites };
    const norms = await loadNorms(db, view.to);
    const scored = ids.flatMap((id) => {
      const members = tracks.filter(
        ({ site }, index) => storyOf(index) === id && isInView(view, site),
      );
      const score = scoreOf(members, view, norms);
      return score ? { value: valueOf(score, sort), index: score.index } : [];
    });
    const known = scored.flatMap(({ value }) => value ?? []).sort((a, b) => b - a);
    const unknown = scored.filter(({ value }) => value === undefined);
    const best = [...known, ...unknown.map(({ index }) => index).sort((a, b) => b - a)];
    const { standings, total } = await findStandings(db, { view, norms, sort }, wanted);
    expect(total).toBe(scored.length);
    expect(standings.map(({ value, index }) => (value === -Infinity ? index : value))).toEqual(
      best.slice(0, wanted).map((value) => expect.closeTo(value, 6)),
    );
  });
  // A block that lies wholly in the period takes a shorter way.
  const examples = STORY_SORTS.map((sort) => [
    { hours: [-100, 1000], sites: undefined, sort, wanted: 400 },
  ]) as never;
  await fc.assert(property, { numRuns: 30 + STORY_SORTS.length, examples });
});
