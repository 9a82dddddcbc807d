import type { Trigger } from '@newsvane/shared/api/alerts';
import type { MessageLanguage } from '@newsvane/shared/api/channels';
import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { Risk } from '@newsvane/shared/api/watches';
import { readingListName, siteName } from '@newsvane/shared/sites/names';
import type { Item } from '../../channels/message';
import type { Standing } from './levels';

const OUTLETS_NAMED = 6;
const RISKS_NAMED = 5;

interface Words {
  triggers: Record<Trigger, string>;
  figures: Record<TotalFigure, string>;
  comma: string;
  outlets: (articles: number, outlets: number, names: string) => string;
  coverage: (counted: number, all: number) => string;
  rank: (rank: number) => string;
  risks: (words: string, passage: string) => string;
  alert: (watch: string) => string;
  digest: (watch: string, stories: number) => string;
  nothingNew: string;
  searchFailed: (site: string) => string;
  incomplete: string;
  broken: string;
  loginExpired: string;
}

export const WORDS: Record<MessageLanguage, Words> = {
  zh: {
    triggers: {
      newStory: '新事件',
      burst: '热度激增',
      hotList: '登上热榜',
      views: '阅读数超过阈值',
      comments: '评论数超过阈值',
      outlets: '报道媒体数超过阈值',
    },
    figures: {
      views: '阅读',
      comments: '评论',
      participants: '参与',
      likes: '点赞',
      topicViews: '话题阅读',
    },
    comma: '、',
    outlets: (articles, outlets, names) =>
      `${articles} 篇报道` + (outlets ? `，${outlets} 家媒体：${names}` : ''),
    coverage: (counted, all) => `（${all} 篇中的 ${counted} 篇）`,
    rank: (rank) => `第 ${rank} 位`,
    risks: (words, passage) => `风险词 ${words}：${passage}`,
    alert: (watch) => `「${watch}」监测提醒`,
    digest: (watch, stories) => `「${watch}」监测摘要：${stories} 个事件`,
    nothingNew: '自上一份摘要以来，没有采集到新的相关报道。',
    searchFailed: (site) => `${site}的搜索没有应答`,
    incomplete: '本摘要可能遗漏该站点的报道。',
    broken: '采集源故障',
    loginExpired: '登录已失效，请在已配对的浏览器中重新登录。',
  },
  en: {
    triggers: {
      newStory: 'New story',
      burst: 'Bursting',
      hotList: 'On a hot list',
      views: 'Views over the threshold',
      comments: 'Comments over the threshold',
      outlets: 'Outlets over the threshold',
    },
    figures: {
      views: 'Views',
      comments: 'Comments',
      participants: 'Participants',
      likes: 'Likes',
      topicViews: 'Topic views',
    },
    comma: ', ',
    outlets: (articles, outlets, names) =>
      `Articles ${articles}` + (outlets ? ` · Outlets ${outlets}: ${names}` : ''),
    coverage: (counted, all) => ` (${counted} of ${all} articles)`,
    rank: (rank) => `no. ${rank}`,
    risks: (words, passage) => `Risk words ${words}: ${passage}`,
    alert: (watch) => `Alert for “${watch}”`,
    digest: (watch, stories) =>
      `Digest for “${watch}”: ${stories} ${stories === 1 ? 'story' : 'stories'}`,
    nothingNew: 'Nothing that matches was collected since the last digest.',
    searchFailed: (site) => `The search on ${site} is not answering`,
    incomplete: 'This digest may be missing its articles.',
    broken: 'A source is broken',
    loginExpired: 'The login has expired. Sign in again in a paired browser.',
  },
};

const COMPACT = { notation: 'compact', maximumFractionDigits: 1 } as const;

function figuresLine(story: Standing, language: MessageLanguage): string {
  const words = WORDS[language];
  const known = TOTAL_FIGURES.flatMap((figure) => {
    const total = story.totals[figure];
    if (total === undefined) return [];
    const counted = story.coverage[figure] ?? 0;
    const coverage =
      counted < story.articleCount ? words.coverage(counted, story.articleCount) : '';
    return `${words.figures[figure]} ${total.toLocaleString(language, COMPACT)}${coverage}`;
  });
  const { place } = story;
  const rank = place?.rank ? ` ${words.rank(place.rank)}` : '';
  return [...known, ...(place ? [readingListName(place.list, language) + rank] : [])].join(' · ');
}

export interface Finding {
  story: Standing;
  /** The matching article that stands for the story. */
  lead: { title: string; url: string | null };
  risks: Risk[];
  triggers?: Trigger[];
}

export function itemOf({ story, lead, risks, triggers }: Finding, language: MessageLanguage): Item {
  const words = WORDS[language];
  const { id, state, articleCount, sites, totals, coverage } = story;
  const names = sites.slice(0, OUTLETS_NAMED).map((site) => siteName(site, language));
  if (sites.length > OUTLETS_NAMED) names.push('…');
  const riskWords = risks.map(({ word }) => word);
  const lines = [
    triggers?.map((trigger) => words.triggers[trigger]).join(' · '),
    words.outlets(articleCount, sites.length, names.join(words.comma)),
    figuresLine(story, language),
    risks[0] && words.risks(riskWords.slice(0, RISKS_NAMED).join(words.comma), risks[0].passage),
  ];
  return {
    title: lead.title,
    url: lead.url,
    lines: lines.filter((line): line is string => Boolean(line)),
    story: { id, state, articleCount, sites, totals, coverage },
    triggers,
    riskWords,
  };
}
