import { once } from 'node:events';
import { connect, isIPv6, type Socket } from 'node:net';
import type { SettingsOf } from '@newsvane/shared/api/channels';
import { SECOND } from '@newsvane/shared/values/time';
import * as z from 'zod';
import { anchorOf, escapeMarkup } from '../markup';
import { plainText, type Message } from '../message';
import { FOR_GOOD, Refusal, type Outlet, type Service } from '../service';

const SILENCE_LIMIT_MS = 15 * SECOND;

type Settings = SettingsOf<'email'>;

const finalReply = z.object({ message: z.string(), responseCode: z.number().min(500) });

function htmlOf({ title, items }: Message): string {
  const blocks = items.map((item) => {
    const lines = item.lines.map(
      (line) => `<br><span style="color:#555">${escapeMarkup(line)}</span>`,
    );
    return `<p>${anchorOf(item.title, item.url)}${lines.join('')}</p>`;
  });
  return `<h3>${escapeMarkup(title)}</h3>\n${blocks.join('\n')}`;
}

/** The socket is our own, so that mail is kept from private addresses as requests are. */
function dial({ host, port }: Settings, { guard, signal }: Outlet): Socket {
  guard.checkName(new URL(`http://${isIPv6(host) ? `[${host}]` : host}`));
  return connect({ host, port, lookup: guard.lookup, signal });
}

export const email: Service<Settings> = {
  target: ({ to }) => to.join(', '),
  pauseMs: 5000,
  takesFiles: true,

  async send(settings, { message, attachment }, outlet) {
    const { createTransport } = await import('nodemailer');
    const { host, port, security, user, password, from, to } = settings;
    const connection = dial(settings, outlet);
    try {
      await once(connection, 'connect');
      const { rejected } = await createTransport({
        connection,
        host,
        port,
        secure: security === 'tls',
        requireTLS: security === 'starttls',
        ignoreTLS: security === 'none',
        auth: user ? { user, pass: password } : undefined,
        greetingTimeout: SILENCE_LIMIT_MS,
        socketTimeout: SILENCE_LIMIT_MS,
      }).sendMail({
        from: { name: 'Newsvane', address: from },
        to,
        // The first headline is what tells one alert from another in a mailbox.
        subject:
          message.kind === 'alert' ? `${message.title}: ${message.items[0]?.title}` : message.title,
        text: plainText(message.items),
        html: htmlOf(message),
        attachments: attachment && [{ ...attachment, filename: attachment.name }],
      });
      if (rejected.length > 0) {
        throw new Refusal(`Sent to all but ${rejected.join(', ')}.`, FOR_GOOD);
      }
    } catch (error) {
      const { data } = finalReply.safeParse(error);
      throw data ? new Refusal(data.message, FOR_GOOD) : error;
    } finally {
      connection.destroy();
    }
  },
};
