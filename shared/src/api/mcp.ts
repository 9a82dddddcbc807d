import * as z from 'zod';
import { endpoint } from './endpoint';

export const callMcp = endpoint({
  method: 'POST',
  path: '/mcp',
  summary: 'Read-only tools for language models, by the Model Context Protocol.',
  access: 'read',
  body: z.unknown(),
});

export const listenToMcp = endpoint({
  method: 'GET',
  path: '/mcp',
  summary: 'Answers 405, which tells an MCP client that the server sends nothing unasked.',
  access: 'read',
});
