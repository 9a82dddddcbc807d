import { watchOptions, type Watch, type WatchOptions } from '@newsvane/shared/api/watches';
import { language } from '@newsvane/shared/ui/i18n';

/** A watch as its form holds it. */
export interface Draft extends WatchOptions {
  query: string;
  storyId?: number;
  channels: number[];
}

export function newDraft(query: string): Draft {
  const defaults = watchOptions.parse({ name: '-', language: language.value });
  return { ...defaults, name: '', query, channels: [] };
}

export function draftOf(watch: Watch): Draft {
  return {
    ...watchOptions.parse(watch),
    query: watch.query ?? '',
    storyId: watch.storyId ?? undefined,
    channels: watch.channels.map(({ id }) => id),
  };
}
