import { computed, type WritableComputedRef } from 'vue';
import { useQueryText } from '../kit/use-query';
import type { Span } from './zoom';

/** A chart's zoom kept in the address, so that it can be linked and Back zooms out. */
export function useZoom(): WritableComputedRef<Span | undefined> {
  const text = useQueryText('zoom');
  return computed({
    get() {
      const [, from, to] = (/^(\d{1,13})-(\d{1,13})$/.exec(text.value) ?? []).map(Number);
      return from !== undefined && to !== undefined && from < to ? { from, to } : undefined;
    },
    set: (span) => (text.value = span ? `${span.from}-${span.to}` : ''),
  });
}
