import type { ApiClient } from '@newsvane/shared/api/client';
import { computed, type ComputedRef } from 'vue';
import { useLoad } from '../kit/use-load';
import { overlap, type Span } from './zoom';

/** The zoomed span loaded anew, so that zooming gives finer steps and not just wider ones. */
export function useCloseUp<Data>(
  zoom: () => Span | undefined,
  bounds: () => Span | undefined,
  load: (call: ApiClient, span: Span) => Promise<Data>,
): ComputedRef<Data | undefined> {
  const closeUp = useLoad(async (call) => {
    const [asked, whole] = [zoom(), bounds()];
    const span = asked && whole && overlap(asked, whole);
    return span && load(call, span);
  });
  return computed(() => (closeUp.loading ? undefined : closeUp.data));
}
