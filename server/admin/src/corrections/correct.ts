import { getStatus } from '@newsvane/shared/api/articles';
import {
  mergeStories,
  moveArticle,
  renameStory,
  splitStory,
} from '@newsvane/shared/api/corrections';
import { pause } from '../kit/pause';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { t } from './messages';

const POLL_MS = 200;
const MOST_POLLS = 15;

/** Totals follow a correction a moment later, and the page should not reload before them. */
async function untilShown(): Promise<void> {
  for (let poll = 0; poll < MOST_POLLS; poll++) {
    const { pending } = await api(getStatus, {});
    if (pending === 0) return;
    await pause(POLL_MS);
  }
}

export async function rename(id: number, name: string): Promise<void> {
  await api(renameStory, { params: { id }, body: { name: name || null } });
  await untilShown();
}

export async function merge(id: number, storyIds: number[]): Promise<void> {
  await api(mergeStories, { params: { id }, body: { storyIds } });
  await untilShown();
  toast(t('merged'));
}

/** Returns the new story's id. */
export async function split(id: number, articleIds: number[]): Promise<number> {
  const { storyId } = await api(splitStory, { params: { id }, body: { articleIds } });
  await untilShown();
  toast(t('splitDone'));
  return storyId;
}

export async function move(articleIds: number[], storyId: number): Promise<void> {
  for (const id of articleIds) await api(moveArticle, { params: { id }, body: { storyId } });
  await untilShown();
  toast(t('moved'));
}
