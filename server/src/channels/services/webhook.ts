import { createHmac } from 'node:crypto';
import type { SettingsOf } from '@newsvane/shared/api/channels';
import { SECOND } from '@newsvane/shared/values/time';
import { hostOf, jsonPost, termsOfStatus } from '../json-post';
import { Refusal, type Service } from '../service';

function signatureOf(body: string, secret: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / SECOND));
  const digest = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
  return { 'newsvane-timestamp': timestamp, 'newsvane-signature': `sha256=${digest}` };
}

export const webhook: Service<SettingsOf<'webhook'>> = {
  target: ({ url }) => hostOf(url),
  pauseMs: 0,
  takesFiles: true,

  async send({ url, secret }, { id, message, attachment }, { request }) {
    const file = attachment && { ...attachment, content: attachment.content.toString('base64') };
    const post = jsonPost(url, { id, ...message, file });
    const headers = { ...post.headers, ...(secret && signatureOf(post.body, secret)) };
    const response = await request({ ...post, headers });
    // The reply is not quoted: it could be a page that the channel's owner may not read.
    if (response.status >= 300) {
      throw new Refusal(`HTTP ${response.status}`, termsOfStatus(response));
    }
  },
};
