import browser from 'webextension-polyfill';
import { sleep } from '../sleep';
import type { Requests } from './requests';

const ATTEMPTS = 3;
const RETRY_MS = 500;

export interface Message {
  name: keyof Requests;
  args: unknown[];
}

/** Calls the background. Every request is safe to repeat, for it may be stopped halfway. */
export async function ask<Name extends keyof Requests>(
  name: Name,
  ...args: Parameters<Requests[Name]>
): Promise<Awaited<ReturnType<Requests[Name]>>> {
  for (let attempt = 1; ; attempt++) {
    try {
      const reply: unknown = await browser.runtime.sendMessage({ name, args } satisfies Message);
      return reply as Awaited<ReturnType<Requests[Name]>>;
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      await sleep(RETRY_MS);
    }
  }
}
