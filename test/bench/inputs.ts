import { join } from 'node:path';
import { readArticles } from '../eval/stories/data';

const POOL_NAMES = ['pool-1', 'pool-2'];

export type Pool = ReturnType<typeof readArticles>;

export function poolFiles(data: string): string[] {
  return POOL_NAMES.map((name) => join(data, 'stories', `${name}.jsonl.gz`));
}

export function readPool(data: string): Pool {
  return POOL_NAMES.flatMap((name) => readArticles(join(data, 'stories'), name));
}
