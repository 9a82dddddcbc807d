import type { SettingsOf } from '@newsvane/shared/api/channels';
import { SECOND } from '@newsvane/shared/values/time';
import * as z from 'zod';
import { jsonPost, termsOfStatus, under, verdictIn } from '../json-post';
import { anchorOf, escapeMarkup, withoutMentions } from '../markup';
import type { Message } from '../message';
import { Refusal, type Service } from '../service';

/** The limit is on the text once parsed, so counting the markup too is on the safe side. */
const MAX_CHARACTERS = 4096;

const reply = z.object({
  ok: z.boolean(),
  description: z.string().default(''),
  parameters: z
    .object({ retry_after: z.number(), migrate_to_chat_id: z.number() })
    .partial()
    .default({}),
});

function htmlOf({ title, items }: Message): string {
  const inert = (text: string): string => escapeMarkup(withoutMentions(text));
  const blocks = items.map((item) =>
    [anchorOf(withoutMentions(item.title), item.url), ...item.lines.map(inert)].join('\n'),
  );
  return [`<b>${inert(title)}</b>`, ...blocks].join('\n\n');
}

export const telegram: Service<SettingsOf<'telegram'>> = {
  target: ({ chatId }) => chatId,
  pauseMs: 3100,
  fits: (message) => htmlOf(message).length <= MAX_CHARACTERS,

  async send({ server, token, chatId }, { message }, { request }) {
    const payload = {
      chat_id: chatId,
      text: htmlOf(message),
      parse_mode: 'HTML',
      link_preview_options: { is_disabled: true },
    };
    const response = await request(jsonPost(under(server, `bot${token}/sendMessage`), payload));
    const { ok, description, parameters } = verdictIn(response, reply);
    if (ok) return;
    const { retry_after: seconds, migrate_to_chat_id: newId } = parameters;
    throw new Refusal(
      newId ? `${description}. Its id is now ${newId}.` : description,
      seconds ? { restMs: seconds * SECOND } : termsOfStatus(response),
    );
  },
};
