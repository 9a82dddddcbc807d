import { shallowRef, type ShallowRef } from 'vue';

export interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

const SHOWN_MS = { good: 4000, bad: 10_000 };

export const toasts: ShallowRef<Toast[]> = shallowRef([]);

export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  const added = { text, tone };
  toasts.value = [...toasts.value, added];
  setTimeout(() => {
    toasts.value = toasts.value.filter((shown) => shown !== added);
  }, SHOWN_MS[tone]);
}
