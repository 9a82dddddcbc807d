import { callMcp, listenToMcp } from '@newsvane/shared/api/mcp';
import { Problem } from '@newsvane/shared/api/problem';
import type { Capability } from '../capability';
import { route } from '../http/route';

export const mcpCapability: Capability = {
  routes: (context) => [
    // Each request gets a server of its own and no session, so that any process can answer it.
    route(callMcp, async ({ body, request, response }) => {
      const { createMcpServer } = await import('./tools');
      const { StreamableHTTPServerTransport } =
        await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
      const server = createMcpServer(context);
      const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
      response.on('close', () => void server.close());
      await server.connect(transport);
      await transport.handleRequest(request, response, body);
    }),

    route(listenToMcp, ({ response }) => {
      response.set('Allow', 'POST');
      throw new Problem(405, 'Send MCP messages by POST.');
    }),
  ],
};
