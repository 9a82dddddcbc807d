// The benchmark's news: the pool's real sentences, recombined into invented events.
import type { SentReading } from '@newsvane/shared/api/readings';
import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import { randomNumbers } from '../eval/stories/data';

export const FIRST_DAY = Date.UTC(2025, 0, 1);
export const ARTICLES_PER_DAY = 10_000;

const hosts = (kind: string, length: number): string[] =>
  Array.from({ length }, (_, index) => `${kind}${index + 1}.example`);
export const PORTALS = hosts('portal', 4);
const LISTS = hosts('list', 6);
const SITES = [...PORTALS, ...PORTALS, ...PORTALS, ...PORTALS, ...LISTS, ...hosts('paper', 20)];

/** Hours after publication. */
const COUNTERS_READ_AT = [0.3, 1, 2, 4, 8, 16, 28, 48, 72];
const LARGEST_EVENT = 200;
/** An event takes so many sentences in a row from one real article. */
const RUN = 3;
const SHARE_REPEATED = 0.7;

export interface Text {
  title: string;
  body: string;
}

export interface NewsItem {
  article: Text & { url: string; publishedAt: string };
  readings: SentReading[];
}

/** The same seed gives the same news. */
class Newsroom {
  private readonly random: () => number;

  constructor(
    private readonly titles: string[],
    private readonly bodies: string[][],
    seed: number,
  ) {
    this.random = randomNumbers(seed);
  }

  /** Three events in four have one article. */
  event(begins: number, firstId: number, room: number): NewsItem[] {
    const size = Math.min(Math.floor(this.random() ** -0.55), LARGEST_EVENT, room);
    const headline = this.spliced(this.pick(this.titles), 0.5);
    const sentences = this.sentences(this.pick(this.bodies).length);
    return Array.from({ length: size }, (_, index) => {
      const site = this.pick(SITES);
      const url = `https://${site}/news/${firstId + index}.html`;
      const time = begins + (index && Math.round(180 * this.logNormal(1)) * MINUTE);
      const retold = sentences.map((sentence) =>
        this.random() < SHARE_REPEATED ? sentence : this.pick(this.pick(this.bodies)),
      );
      return {
        article: {
          url,
          title: this.spliced(headline, 0.85),
          body: retold.join(''),
          publishedAt: new Date(time).toISOString(),
        },
        readings: this.readings(site, Math.sqrt(size)).map(({ hours, ...figures }) => ({
          ...figures,
          url,
          observedAt: new Date(time + Math.round(hours * HOUR)).toISOString(),
        })),
      };
    });
  }

  private readings(site: string, appeal: number): (Partial<SentReading> & { hours: number })[] {
    if (PORTALS.includes(site)) {
      const audience = 2000 * (1 + PORTALS.indexOf(site)) * appeal * this.logNormal(1.3);
      const talk = 0.01 * this.logNormal(0.7);
      return COUNTERS_READ_AT.map((hours) => {
        const views = Math.round((audience * hours) / (hours + 5));
        return { hours, views, comments: Math.round(views * talk) };
      });
    }
    const length = LISTS.includes(site) ? Math.min(48, Math.ceil(3.5 * this.logNormal(0.8))) : 0;
    return Array.from({ length }, (_, hours) => ({
      hours,
      list: site,
      rank: Math.ceil((50 * this.random()) / Math.sqrt(appeal)),
    }));
  }

  private sentences(count: number): string[] {
    const sentences: string[] = [];
    while (sentences.length < count) {
      const body = this.pick(this.bodies);
      const from = Math.floor(this.random() * Math.max(1, body.length - RUN));
      sentences.push(...body.slice(from, from + RUN));
    }
    return sentences.slice(0, count);
  }

  /** The first part of a title, and the rest of another. */
  private spliced(title: string, share: number): string {
    const other = this.pick(this.titles);
    return (
      title.slice(0, title.length * share) + other.slice(other.length * share)
    ).toWellFormed();
  }

  private pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.random() * items.length)] as T;
  }

  private logNormal(sigma: number): number {
    const radius = Math.sqrt(-2 * Math.log(this.random()));
    return Math.exp(sigma * radius * Math.cos(2 * Math.PI * this.random()));
  }
}

/** The number of the article that appears at a time. */
export function articleAt(time: number): number {
  return Math.floor(((time - FIRST_DAY) / DAY) * ARTICLES_PER_DAY);
}

/** `count` articles from the `first` on, at an even pace from `FIRST_DAY`. */
export function* inventNews(pool: Text[], first: number, count: number): Generator<NewsItem> {
  const titles = pool.map(({ title }) => title);
  const bodies = pool.filter(({ body }) => body).map(({ body }) => body.split(/(?<=[。！？])/));
  const newsroom = new Newsroom(titles, bodies, first + 7878);
  for (let id = first; id < first + count;) {
    const begins = FIRST_DAY + (id * DAY) / ARTICLES_PER_DAY;
    const items = newsroom.event(begins, id, first + count - id);
    yield* items;
    id += items.length;
  }
}
