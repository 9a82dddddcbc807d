import { getOverview } from '@newsvane/shared/api/overview';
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
import { missing } from '../http/missing';
import { route, type Route } from '../http/route';
import { findStory } from '../stories/corrections';
import { overviewOf } from './overview';
import { rankStories } from './ranking';
import { articleDetail, articleRows, pageOfArticles, storyDetail } from './reader';
import { trendOfStory } from './trends';
import { calendarOf } from './volume';

export function attentionRoutes({ db }: Context): Route[] {
  return [
    route(listStories, ({ query }) => rankStories(db, query)),

    route(
      getStory,
      async ({ params: { id } }) =>
        (await storyDetail(db, await findStory(db, id))) ?? missing('story', id),
    ),

    route(getStoryTrend, async ({ params, query }) =>
      trendOfStory(db, await findStory(db, params.id), query),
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
