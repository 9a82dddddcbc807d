import { STORY_SORTS, type StorySort } from '@newsvane/shared/api/stories';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { anyHours, anySample, at, trackFrom, type Sample } from '../../../test/support/readings';
import { openTestContext, type TestContext } from '../../../test/support/server';
import { deleteArticles } from '../articles/remove';
import { storeArticles, storeReadings } from '../articles/store';
import { articles } from '../articles/tables';
import { incoming, insertRows } from '../db/bulk';
import { storyArticles } from '../stories/tables';
import { findLeaders, valueOf } from './leaders';
import { isInView } from './period';
import { scoreOf } from './score';
import { loadNorms } from './site-hour-store';
import { updateAttention } from './stage';
import { articleTracks, siteHours, storyCeilings, trackBlocks } from './tables';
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
  await insertRows(context.db, storyArticles, rows, { storyId: incoming(storyArticles.storyId) });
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
  const leaders = await findLeaders(db, { view: WHOLE, norms, sort: 'index' }, 10);
  return {
    ranking: leaders.map(({ storyId, value }) => [storyId, value.toFixed(6)]),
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
    for (const table of [trackBlocks, articleTracks, siteHours, storyCeilings]) {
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

test('the search by ceilings finds what scoring every story finds', async () => {
  const { db } = context;
  const samples = fc.sample(anySample, 1500);
  // A few large stories and many small ones.
  const storyOf = (index: number) => 1 + Math.floor(index ** 2 / 3000);
  const inputs = inputsOf(samples);
  // Half of the ceilings are written under norms that the other half then changes.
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
    wanted: fc.integer({ min: 1, max: 40 }),
  });
  const property = fc.asyncProperty(contests, async ({ hours, sites, sort, wanted }) => {
    const view = { from: at(Math.min(...hours)), to: at(Math.max(...hours) + 1), sites };
    const norms = await loadNorms(db, view.to);
    const values = ids.flatMap((id) => {
      const members = tracks.filter(
        ({ site }, index) => storyOf(index) === id && isInView(view, site),
      );
      const score = scoreOf(members, view, norms);
      return (score && valueOf(score, sort)) ?? [];
    });
    const best = values.sort((a, b) => b - a).slice(0, wanted);
    const leaders = await findLeaders(db, { view, norms, sort }, wanted);
    expect(leaders.map(({ value }) => value)).toEqual(
      best.map((value) => expect.closeTo(value, 6)),
    );
  });
  await fc.assert(property, { numRuns: 30 });
});

test('lone articles with no readings have no ceilings, and are ranked all the same', async () => {
  const { db } = context;
  await deleteAll();
  const samples = Array.from({ length: 600 }, (_, index) => ({
    site: index % 2 === 0 ? 'north' : 'south',
    published: index / 10,
    readings: [],
  }));
  await storeArticles(db, inputsOf(samples).articles);
  // Only story 10 has two articles.
  await analyse((index) => (index === 11 ? 10 : index || 1000));
  expect(await db.selectDistinct({ id: storyCeilings.storyId }).from(storyCeilings)).toEqual([
    { id: 10 },
  ]);

  const norms = await loadNorms(db, WHOLE.to);
  const leadersOf = async (sort: StorySort, sites?: string[]) => {
    const view = { from: at(0.1), to: at(55), sites };
    return (await findLeaders(db, { view, norms, sort }, 3)).map(({ storyId }) => storyId);
  };
  expect(await leadersOf('index')).toEqual([10, 549, 548]);
  expect(await leadersOf('outlets')).toEqual([10, 549, 548]);
  expect(await leadersOf('articles', ['north'])).toEqual([548, 546, 544]);
  expect(await leadersOf('views')).toEqual([]);
});
