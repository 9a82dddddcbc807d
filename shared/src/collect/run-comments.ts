import { MAX_COMMENT_LENGTH, MAX_COMMENTS, type TaskOf } from '../api/tasks';
import { commentsOf } from '../sites/tasks';
import { ask, type Collector, type Harvest } from './ask';
import { CollectError } from './fetcher';
import { clip, fitTime } from './fit';
import { plainTextOf } from './reply';

/** A reply names whom it answers, in its very text. */
const MENTION = /@[\p{L}\p{N}_-]+/gu;

/** Reads the first page of an article's comments. No author's name leaves the collector. */
export async function runComments(task: TaskOf<'counter'>, collector: Collector): Promise<Harvest> {
  const endpoint = commentsOf(task.url, task.keys);
  if (!endpoint) throw new CollectError('refused', 'No comments are known for it.');
  const found = await ask(endpoint, collector);
  return {
    comments: found.slice(0, MAX_COMMENTS).map(({ text, likes, postedAt }) => ({
      text: clip(plainTextOf(text).replace(MENTION, '@…'), MAX_COMMENT_LENGTH),
      likes,
      postedAt: fitTime(postedAt),
    })),
  };
}
