import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { postReadings } from '@newsvane/shared/api/readings';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';

let server: TestServer;
const client = new Client({ name: 'test', version: '1' });

beforeAll(async () => {
  server = await startTestServer();
  const reading = { url: 'https://yunlan.example/1', title: '云澜大桥通车', views: 1200 };
  const times = { publishedAt: '2026-01-05 08:00', observedAt: '2026-01-05 09:00' };
  await server.api(postReadings, { body: { readings: [{ ...reading, ...times }] } });
  await server.settled();
  const requestInit = { headers: { Authorization: `Bearer ${server.token}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', server.url), { requestInit }),
  );
});
afterAll(async () => {
  await client.close();
  await server.close();
});

async function call(name: string, input: Record<string, unknown>) {
  const { content } = await client.callTool({ name, arguments: input });
  return JSON.parse((content as { text: string }[])[0]!.text);
}

test('the tools are read-only and describe their input', async () => {
  const { tools } = await client.listTools();
  expect(tools.map((tool) => tool.annotations?.readOnlyHint)).toEqual(Array(5).fill(true));
  expect(tools[0]).toMatchObject({ name: 'search', inputSchema: { required: ['q'] } });
});

test('they lead from a search to an article, its story and its trend', async () => {
  const [hit] = (await call('search', { q: '大桥' })).hits;
  const story = { id: hit.story.id, totals: { views: 1200 } };
  expect(await call('article', { id: hit.id })).toMatchObject({ title: '云澜大桥通车' });
  expect(await call('story_timeline', { id: story.id })).toMatchObject(story);
  expect((await call('story_trend', { id: story.id })).figures[0].total).toContain(1200);
  const period = { from: '2026-01-05', to: '2026-01-06' };
  expect((await call('top_stories', period)).stories).toMatchObject([story]);
});

test('a mistake comes back as a message that a model can act on', async () => {
  expect(await client.callTool({ name: 'article', arguments: { id: 99 } })).toMatchObject({
    isError: true,
    content: [{ text: 'There is no article 99.' }],
  });
});
