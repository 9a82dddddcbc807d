import { topicAddress } from './adapters/weibo';
import { webUrl } from './clean-address';

/** The address of a source as a user pastes it: whole, without its scheme, or as a Weibo #topic#. */
export function pastedAddress(pasted: string): string | undefined {
  const text = pasted.trim();
  const topic = /^[#＃]([^#＃]{1,100})[#＃]$/.exec(text)?.[1]?.trim();
  if (topic) return topicAddress(`#${topic}#`);
  const hasNoScheme = /^[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?(?:[/?]|$)/u.test(text);
  return webUrl(hasNoScheme ? `https://${text}` : text.replace(/^feed:\/\//i, 'https://'))?.href;
}
