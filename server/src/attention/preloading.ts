import type { Queries } from '../db/pool';
import { latestVersions, pagesOf } from './block-store';
import { lifeGainsOf } from './life-points';

/** Two months of 10,000 articles a day. */
const MOST_BLOCKS = 2400;

/** Keeps the latest blocks unpacked as they change, so that no request has to do it. */
export class Preloader {
  /** One that was loaded and has since been pushed out is left out: it would push out another. */
  private digests = new Map<number, number>();

  constructor(private readonly db: Queries) {}

  async catchUp(): Promise<void> {
    const versions = await latestVersions(this.db, MOST_BLOCKS);
    const changed = versions.filter(({ id, digest }) => this.digests.get(id) !== digest);
    // Earliest first, so that the latest stay where memory is short.
    for await (const blocks of pagesOf(this.db, changed.reverse())) blocks.forEach(lifeGainsOf);
    this.digests = new Map(versions.map(({ id, digest }) => [id, digest]));
  }
}
