import { getOverview } from '@newsvane/shared/api/overview';
import { Problem } from '@newsvane/shared/api/problem';
import { getArticle, listArticles } from '@newsvane/shared/api/reader';
import {
  findStoryOfPage,
  getCalendar,
  getStory,
  getStoryTrend,
  listStories,
} from '@newsvane/shared/api/stories';
import { findArticleIds } from '../articles/aliases';
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { resolveStoryId } from '../stories/redirects';
import { overviewOf } from './overview';
import { rankStories } from './ranking';
import { articleDetail, articleRows, pageOfArticles, storyDetail } from './reader';
import { trendOfStory } from './trends';
import { calendarOf } from './volume';

function missing(kind: 'story' | 'article', id: number): never {
  throw new Problem(404, `There is no ${kind} ${id}.`);
}

export function attentionRoutes({ db }: Context): Route[] {
  const currentId = async (id: number): Promise<number> =>
    (await resolveStoryId(db, id)) ?? missing('story', id);

  return [
    route(listStories, ({ query }) => rankStories(db, query)),

    route(
      getStory,
      async ({ params: { id } }) =>
        (await storyDetail(db, await currentId(id))) ?? missing('story', id),
    ),

    route(getStoryTrend, async ({ params, query }) =>
      trendOfStory(db, await currentId(params.id), query),
    ),

    route(findStoryOfPage, async ({ body }) => {
      const [articleId] = await findArticleIds(db, [body.url]);
      if (articleId === undefined) return { articleId: null, story: null };
      const [article] = await articleRows(db, [articleId]);
      const story = article?.story && (await storyDetail(db, article.story.id));
      return { articleId, story: story ?? null };
    }),

    route(getOverview, ({ query }) => overviewOf(db, query)),

    route(getCalendar, () => calendarOf(db)),

    route(listArticles, ({ query }) => pageOfArticles(db, query)),

    route(
      getArticle,
      async ({ params: { id } }) => (await articleDetail(db, id)) ?? missing('article', id),
    ),
  ];
}
