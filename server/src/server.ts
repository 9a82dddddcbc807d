import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { authenticate } from './accounts/authenticate';
import { capabilities, stages } from './capabilities';
import type { Context } from './context';
import { createApp } from './http/app';
import { runStages } from './work/runner';

export interface RunningServer {
  url: string;
  stop: () => Promise<void>;
}

export async function startServer(context: Context): Promise<RunningServer> {
  const routes = capabilities.flatMap((capability) => capability.routes?.(context) ?? []);
  const app = createApp(context, routes, (request) => authenticate(context.db, request));
  const listener = app.listen(context.settings.port, context.settings.host);
  await once(listener, 'listening');

  const stopping = new AbortController();
  const background = Promise.all([
    runStages(context, stages, stopping.signal),
    ...capabilities.map(async (capability) => capability.run?.(context, stopping.signal)),
  ]);
  return {
    url: `http://${context.settings.host}:${(listener.address() as AddressInfo).port}`,
    stop: async () => {
      stopping.abort();
      listener.close().closeAllConnections();
      await background;
    },
  };
}
