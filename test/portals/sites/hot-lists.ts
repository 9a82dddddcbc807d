import { HOUR } from '@newsvane/shared/values/time';
import { beijingTime, json, refuseStrangers } from '../http';
import type { Route, Topic, World } from '../world';

/** A topic is listed while it gains this many reads an hour. */
const LISTED_FROM = 150_000;

interface Entry {
  title: string;
  heat: number;
  /** Past 2^53, as the real ones are. */
  id: string;
}

function readsBetween(topic: Topic, from: number, to: number): number {
  return topic.readsAt(new Date(to)) - topic.readsAt(new Date(from));
}

/** A list that learns of things `lag` hours after Weibo does. */
function board(lag: number, format: (entries: Entry[]) => unknown): Route {
  return (_, { topics = [] }, now) => {
    const end = now.getTime() - lag * HOUR;
    const entries = topics.map((topic, index) => ({
      title: topic.title,
      heat: readsBetween(topic, end - HOUR, end),
      id: String(7_700_000_000_000_000_001n + BigInt(index)),
    }));
    const listed = entries.filter(({ heat }) => heat >= LISTED_FROM);
    return json(format(listed.toSorted((a, b) => b.heat - a.heat)));
  };
}

function topicAsked(url: URL, world: World): Topic | undefined {
  return world.topics?.find(({ title }) => url.searchParams.get('q') === `#${title}#`);
}

const detail: Route = (request, world, now) => {
  const topic = topicAsked(request.url, world);
  if (!topic) return json({ code: '100001', msg: 'no such topic' });
  const data = { baseInfo: { count: { read: topic.readsAt(now) } } };
  return refuseStrangers(request, 'weibo.com') ?? json({ code: '100000', data });
};

const trend: Route = ({ url }, world, now) => {
  const topic = topicAsked(url, world);
  if (!topic) return undefined;
  const read = Array.from({ length: 24 }, (_, index) => {
    const start = (Math.floor(now.getTime() / HOUR) - 23 + index) * HOUR;
    const value = readsBetween(topic, start, Math.min(start + HOUR, now.getTime()));
    return { time: beijingTime(new Date(start)).slice(11, 16), value };
  });
  return json({ code: '100000', data: { read } });
};

export const hotListRoutes: Record<string, Route> = {
  'weibo.com/ajax/side/hotSearch': board(0, (entries) => ({
    ok: 1,
    data: {
      realtime: entries.map(({ title: word, heat }) => ({
        word,
        word_scheme: `#${word}#`,
        num: heat,
      })),
    },
  })),
  'm.s.weibo.com/ajax_topic/detail': detail,
  'm.s.weibo.com/ajax_topic/trend': trend,
  'top.baidu.com/api/board': board(1, (entries) => ({
    data: {
      cards: [
        { content: entries.map(({ title, heat }) => ({ word: title, hotScore: `${heat}` })) },
      ],
    },
  })),
  'www.toutiao.com/hot-event/hot-board/': board(0.5, (entries) => ({
    data: entries.map(({ id, title, heat }) => ({
      ClusterIdStr: id,
      Title: title,
      HotValue: `${heat}`,
    })),
  })),
  'api.zhihu.com/topstory/hot-lists/total': board(3, (entries) => ({
    data: entries.map(({ id, title, heat }) => ({
      detail_text: `${Math.round(heat / 10_000)} 万热度`,
      target: { title: `如何看待${title}？`, url: `https://api.zhihu.com/questions/${id}` },
    })),
  })),
};
