import { shallowReactive } from 'vue';
import { describeError, type Explanations } from './errors';
import { toast } from './toasts';

export interface Action<Arguments extends unknown[]> {
  /** Does nothing while the last run is under way, and never throws. */
  run: (...args: Arguments) => Promise<void>;
  busy: boolean;
  error: string | undefined;
}

/** Something that the user does. A failure is a toast, unless a form shows `error` `inline`. */
export function useAction<Arguments extends unknown[]>(
  act: (...args: Arguments) => Promise<unknown>,
  options: { inline?: boolean; explain?: Explanations } = {},
): Action<Arguments> {
  const action = shallowReactive<Action<Arguments>>({
    busy: false,
    error: undefined,
    async run(...args) {
      if (action.busy) return;
      Object.assign(action, { busy: true, error: undefined });
      try {
        await act(...args);
      } catch (error) {
        action.error = describeError(error, options.explain);
        if (!options.inline) toast(action.error, 'bad');
      } finally {
        action.busy = false;
      }
    },
  });
  return action;
}
