import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import tls from 'node:tls';
import { afterAll, expect, test } from 'vitest';
import { startPortals } from './proxy';

const portals = await startPortals({ articles: [] });
afterAll(() => portals.close());

async function tunnelTo(host) {
  const request = http.request(portals.url, { method: 'CONNECT', path: `${host}:443` }).end();
  const [response, socket] = await once(request, 'connect');
  return { status: response.statusCode, socket };
}

test('answers under a real host name with a certificate that Node accepts', async () => {
  const { socket } = await tunnelTo('gw.m.163.com');
  const ca = await readFile(portals.certificateFile);
  const secure = tls.connect({ socket, servername: 'gw.m.163.com', ca });
  const request = http.get('http://gw.m.163.com/nc-main/api/v1/hqc/no-repeat-hot-list', {
    createConnection: () => secure,
    headers: { cookie: 'a=1' },
  });
  const [response] = await once(request, 'response');

  expect(JSON.parse(await text(response))).toMatchObject({ code: 0, data: { items: [] } });
  expect(portals.requests).toMatchObject([{ cookie: 'a=1', status: 200 }]);
  expect(portals.requests[0].url.protocol).toBe('https:');
});

test('refuses a host that it does not stand in for', async () => {
  const { status, socket } = await tunnelTo('elsewhere.invalid');
  socket.destroy();
  expect(status).toBe(403);
});
