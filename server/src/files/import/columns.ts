import { UnreadableFile, type Fields } from './rows';

/** What people and other tools call each field, as `normalise` leaves it. */
const HEADINGS = {
  id: 'id externalid 文章id 新闻id 外部id',
  url: 'url link 链接 网址 原文链接 文章链接 新闻链接 链接地址 原文地址 鏈接 連結 網址',
  title: 'title headline 标题 文章标题 新闻标题 题目 標題',
  body: 'body content text 正文 内容 全文 文章内容 新闻内容 正文内容 內容 內文',
  publishedAt:
    'publishedat published publishtime publishdate pubdate date time 发布时间 发布日期 发表时间 发文时间 时间 日期 發布時間 發佈時間',
  source: 'source outlet media 来源 媒体 来源网站 信息来源 文章来源 媒体名称 來源',
  author: 'author 作者 记者',
  images: 'images 图片',
  observedAt: 'observedat 采集时间 观测时间 读数时间 抓取时间 统计时间',
  views: 'views reads 阅读数 阅读量 阅读 点击数 点击量 浏览数 浏览量 閱讀數',
  comments: 'comments 评论数 评论量 跟帖数 評論數',
  participants: 'participants 参与数 参与人数',
  likes: 'likes 点赞数 点赞量 点赞',
  topicViews: 'topicviews 话题阅读数 话题阅读量',
  heat: 'heat 热度 热度值',
  rank: 'rank 排名 名次',
  list: 'list 榜单',
};

const FIELD_OF_HEADING = new Map(
  Object.entries(HEADINGS).flatMap(([field, headings]) =>
    headings.split(' ').map((heading) => [heading, field]),
  ),
);

/** A spreadsheet's cell is too small for a long text, so an export goes on in `body#2`. */
const BODY_CONTINUED = /^body#\d+$/;

/** Our exports add these for their readers. They are derived, so nothing is lost without them. */
const DERIVED = /^(articleid|story|thread|site|firstseenat|takendownat|total[a-z]+)$/;

function normalise(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-*:\u200B]/g, '');
}

export function fieldOf(heading: string): string | undefined {
  return FIELD_OF_HEADING.get(normalise(heading));
}

/** The columns of one table, or the keys of one shape of JSON object. */
export class Columns {
  readonly ignored: string[] = [];
  private readonly indexOfField = new Map<string, number>();
  private readonly bodyContinuations: number[] = [];

  constructor(readonly headings: readonly string[]) {
    if (headings.includes('articleCount')) {
      throw new UnreadableFile('it lists stories, which are made from articles: import those', {
        code: 'lists-stories',
      });
    }
    for (const [index, heading] of headings.entries()) {
      const field = fieldOf(heading);
      if (field) this.claim(field, index);
      else if (BODY_CONTINUED.test(heading)) this.bodyContinuations.push(index);
      else if (heading.trim() && !DERIVED.test(normalise(heading))) this.ignored.push(heading);
    }
  }

  /** Of two columns for one field, the one with the field's own name wins. */
  private claim(field: string, index: number): void {
    const rival = this.indexOfField.get(field);
    if (rival === undefined) {
      this.indexOfField.set(field, index);
      return;
    }
    const [first = '', second = ''] = [this.headings[rival], this.headings[index]];
    const isExact = (heading: string): boolean => normalise(heading) === field.toLowerCase();
    if (isExact(first) === isExact(second)) {
      throw new UnreadableFile(`"${first}" and "${second}" could both be ${field}: rename one`, {
        code: 'rival-columns',
        field,
        value: `${first}, ${second}`,
      });
    }
    this.ignored.push(isExact(first) ? second : first);
    if (isExact(second)) this.indexOfField.set(field, index);
  }

  fieldsOf(values: readonly unknown[]): Fields {
    const fields: Fields = {};
    for (const [field, index] of this.indexOfField) fields[field] = values[index];
    if (this.bodyContinuations.length > 0) {
      fields.body = [fields.body, ...this.bodyContinuations.map((index) => values[index])].join('');
    }
    return fields;
  }
}
