import { captureShown, saveTab, trailAfterLeaving } from '../capture/capture';
import { queueUndo } from '../outbox/queue';
import { mayCapture } from '../permissions/policy';
import { flush, work } from './work';

/** Answers as soon as `queue` has stored its letter, and then sends it. */
function thenFlush<Args extends unknown[], Reply>(
  queue: (...args: Args) => Promise<Reply>,
): (...args: Args) => Promise<Reply> {
  return async (...args) => {
    const reply = await queue(...args);
    void flush();
    return reply;
  };
}

/** What a content script may ask. It shares a process with a web page, so that is little. */
export const fromContent = {
  mayCapture,
  pageShown: thenFlush(captureShown),
  pageLeft: trailAfterLeaving,
};

/** What the extension's own pages may ask. */
export const fromPages = {
  saveTab: thenFlush(saveTab),
  undo: thenFlush(queueUndo),
  retry: (): void => void work(),
};

export type Requests = typeof fromContent & typeof fromPages;
