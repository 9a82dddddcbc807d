import browser, { type Runtime } from 'webextension-polyfill';
import type { Message } from './ask';
import { fromContent, fromPages } from './requests';

type Handlers = Partial<Record<Message['name'], (...args: never[]) => unknown>>;

export async function answer(message: unknown, sender: Runtime.MessageSender): Promise<unknown> {
  const { name, args } = message as Message;
  const isOwnPage = sender.url?.startsWith(browser.runtime.getURL(''));
  const handlers: Handlers = isOwnPage ? fromPages : fromContent;
  const handler = handlers[name];
  if (!handler || sender.tab?.incognito) throw new Error(`${name} is not allowed from there.`);
  return handler(...(args as never[]));
}
