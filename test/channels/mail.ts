import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { SettingsOf } from '@newsvane/shared/api/channels';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { SECRET } from './rules';

export interface MailServer {
  settings: SettingsOf<'email'>;
  received: ParsedMail[];
  close: () => Promise<void>;
}

/** A real SMTP server on loopback, which wants a password. */
export async function startMailServer(options: SMTPServerOptions = {}): Promise<MailServer> {
  const received: ParsedMail[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    onAuth({ username, password }, _session, done) {
      if (password === SECRET) done(null, { user: username });
      else done(new Error(`Wrong password ${password}`));
    },
    onData(stream, _session, done) {
      simpleParser(stream, (error: Error | null, mail) => {
        received.push(mail);
        done(error);
      });
    },
    ...options,
  });
  // A client that does not trust the certificate hangs up, which is no fault of the server.
  server.on('error', () => undefined);
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    settings: {
      type: 'email',
      host: '127.0.0.1',
      port: (listener.address() as AddressInfo).port,
      security: 'none',
      user: 'alerts',
      password: SECRET,
      from: 'alerts@example.com',
      to: ['team@example.com'],
    },
    received,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
