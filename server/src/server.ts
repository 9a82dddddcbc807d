import { audited } from './accounts/audit';
import { gateOf } from './accounts/gate';
import { capabilities } from './capabilities';
import type { Capability } from './capability';
import type { Context } from './context';
import { createApp } from './http/app';
import { listen } from './http/listen';
import type { Route } from './http/route';
import { warmUp } from './warm-up';
import { analyseApart } from './work/analysis';

export interface RunningServer {
  url: string;
  /** Resolves once the requests and the batches under way have finished. */
  stop: () => Promise<void>;
}

function routesOf(capability: Capability, context: Context): Route[] {
  const routes = capability.routes?.(context) ?? [];
  return capability.recordsOwnChanges ? routes : routes.map((route) => audited(context, route));
}

export async function startServer(
  context: Context,
  analyse: typeof analyseApart = analyseApart,
): Promise<RunningServer> {
  const routes = capabilities.flatMap((capability) => routesOf(capability, context));
  const app = createApp(context, routes, gateOf(context));
  await warmUp(
    context,
    capabilities.flatMap(({ rehearsals }) => rehearsals ?? []),
  );
  const listener = await listen(app, context.settings.host, context.settings.port);

  const stopping = new AbortController();
  const background = Promise.all([
    analyse(context, stopping.signal),
    ...capabilities.map(async (capability) => capability.run?.(context, stopping.signal)),
  ]);
  return {
    url: listener.url,
    stop: async () => {
      stopping.abort();
      await Promise.all([listener.close(), background]);
    },
  };
}
