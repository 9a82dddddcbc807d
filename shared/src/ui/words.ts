import type { Figure } from '../api/figures';
import type { StoryState } from '../api/stories';
import { defineMessages } from './i18n';

/** The words that the popup and the admin share. */
export const word = defineMessages({
  zh: {
    product: '新闻风向标',
    index: '关注指数',
    articles: '文章',
    outlets: '媒体',
    lists: '热榜',
    total: '累计',
    growth: '增长',
    unmeasured: '未测量',
    takenDown: '已下线',
    articleCount: '{n} 篇',
    outletCount: '{n} 家媒体',
    coverage: '{covered}/{n} 篇',
    'figure.views': '阅读',
    'figure.comments': '评论',
    'figure.participants': '参与',
    'figure.likes': '点赞',
    'figure.topicViews': '话题阅读',
    'figure.heat': '热度',
    'figure.rank': '排名',
    noSite: '站点不详',
    'state.new': '新出现',
    'state.rising': '上升中',
    'state.ongoing': '持续中',
    'state.peaked': '已见顶',
    'state.fading': '消退中',
    'state.unknown': '走势未知',
  },
  en: {
    product: 'Newsvane',
    index: 'Attention index',
    articles: 'Articles',
    outlets: 'Outlets',
    lists: 'Hot lists',
    total: 'Total',
    growth: 'Growth',
    unmeasured: 'Unmeasured',
    takenDown: 'Taken down',
    articleCount: '{n} article | {n} articles',
    outletCount: '{n} outlet | {n} outlets',
    coverage: '{covered} of {n} article | {covered} of {n} articles',
    'figure.views': 'Views',
    'figure.comments': 'Comments',
    'figure.participants': 'Participants',
    'figure.likes': 'Likes',
    'figure.topicViews': 'Topic views',
    'figure.heat': 'Heat',
    'figure.rank': 'Rank',
    noSite: 'Unknown site',
    'state.new': 'New',
    'state.rising': 'Rising',
    'state.ongoing': 'Ongoing',
    'state.peaked': 'Peaked',
    'state.fading': 'Fading',
    'state.unknown': 'Trend unknown',
  },
});

export function figureName(figure: Figure): string {
  return word(`figure.${figure}`);
}

export function stateName(state: StoryState): string {
  return word(`state.${state}`);
}
