import { gzipSync } from 'node:zlib';
import { fetch } from 'undici';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { startSite, type SiteHandler } from '../../../../test/crawl/site';
import { WebClient } from './client';
import { directExit } from './exits';
import { AddressGuard } from './private-addresses';
import { followRedirects } from './redirects';

async function site(handler: SiteHandler) {
  const started = await startSite(handler);
  onTestFinished(() => started.close().catch(() => undefined));
  return started;
}

let clients: WebClient[] = [];
function client(settings = {}, timeLimitMs?: number) {
  const defaults = { allowPrivate: ['127.0.0.1'], proxies: [], userAgent: undefined };
  const made = new WebClient({ ...defaults, ...settings }, timeLimitMs);
  clients.push(made);
  return made;
}
afterEach(async () => {
  await Promise.all(clients.map((each) => each.close()));
  clients = [];
});

test('a request names us and sends no cookie; its reply comes unpacked, with its IP', async () => {
  const { url, requests } = await site((_path, response) =>
    response
      .writeHead(200, { 'content-encoding': 'gzip', 'set-cookie': 'a=1' })
      .end(gzipSync('好')),
  );
  const web = client();
  const response = await web.send({ url });
  await web.send({ url });
  await client({ userAgent: 'Desk/2' }).send({ url });
  expect([Buffer.from(response.bytes).toString(), response.ip]).toEqual(['好', '127.0.0.1']);
  expect(requests[1]?.headers.cookie).toBeUndefined();
  expect(requests[1]?.headers['user-agent']).toMatch(/Newsvane\/\d/);
  expect(requests[2]?.headers['user-agent']).toBe('Desk/2');
});

test('a compression bomb and a reply that never ends are cut off', async () => {
  const bomb = gzipSync(Buffer.alloc(40 * 1024 * 1024), { level: 1 });
  const { url } = await site((path, response) => {
    if (path === '/bomb') return response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb);
    response.write('<html>');
    return response;
  });
  await expect(client().send({ url: `${url}/bomb` })).rejects.toMatchObject({
    reason: 'too-large',
  });
  await expect(client({}, 200).send({ url })).rejects.toMatchObject({ reason: 'timeout' });
});

test('a file that is no page is not downloaded, and an empty packed reply is empty', async () => {
  const { url } = await site((path, response) => {
    if (path === '/same') return response.writeHead(304, { 'content-encoding': 'gzip' }).end();
    response.writeHead(200, { 'content-type': 'video/mp4' }).write('no end');
    return response;
  });
  const web = client();
  expect((await web.send({ url }, { onlyType: /html/ })).bytes).toHaveLength(0);
  expect((await web.send({ url: `${url}/same` })).bytes).toHaveLength(0);
});

describe('a private address', () => {
  test('is refused before any request', async () => {
    const { url, requests } = await site(() => 'secret');
    await expect(client({ allowPrivate: [] }).send({ url })).rejects.toMatchObject({
      reason: 'refused',
    });
    expect(requests).toEqual([]);
  });

  test('is refused when a name resolves to it', async () => {
    const { url, requests } = await site(() => 'secret');
    const through = async (allowed: string[]) => {
      const exit = directExit(new AddressGuard(allowed));
      const byName = url.replace('127.0.0.1', 'localhost');
      return exit.use((dispatcher) => fetch(byName, { dispatcher })).finally(() => exit.close());
    };
    await expect(through([])).rejects.toMatchObject({ cause: { reason: 'refused' } });
    expect(requests).toEqual([]);
    expect((await through(['127.0.0.1'])).status).toBe(200);
  });

  test('is refused when a redirect leads to it', async () => {
    const { url } = await site((_path, response, { socket }) =>
      response.writeHead(302, { location: `http://127.0.0.2:${socket.localPort}/` }).end(),
    );
    const web = client();
    await expect(followRedirects({ url }, (request) => web.send(request))).rejects.toMatchObject({
      reason: 'refused',
    });
  });
});

test('redirects are followed to a limit, and a loop fails', async () => {
  const next: Record<string, string> = {
    '/a': '/b',
    '/b': '/a',
    '/old': Buffer.from('/新闻').toString('latin1'),
  };
  const { url } = await site((path, response) => {
    const location = path.startsWith('/n') ? `${path}n` : next[path];
    return location ? response.writeHead(301, { location }).end() : 'here';
  });
  const web = client();
  const follow = (path: string) => followRedirects({ url: url + path }, (each) => web.send(each));
  expect((await follow('/old')).url).toBe(url + encodeURI('/新闻'));
  await expect(follow('/a')).rejects.toThrow('in a loop');
  await expect(follow('/n')).rejects.toThrow('more than 10 times');
});

test('proxies take turns, a dead one is passed over, and nothing goes direct', async () => {
  const [target, first, second, dead] = await Promise.all([1, 2, 3, 4].map(() => site(() => 'ok')));
  await dead!.close();
  const web = client({ proxies: [dead!.url, first!.url, second!.url] });
  for (let turn = 0; turn < 4; turn++) await web.send({ url: `${target!.url}/${turn}` });
  expect(first!.paths()).toEqual([`${target!.url}/0`, `${target!.url}/2`]);
  expect(second!.paths()).toEqual([`${target!.url}/1`, `${target!.url}/3`]);

  await expect(client({ proxies: [dead!.url] }).send({ url: target!.url })).rejects.toThrow(
    'No proxy',
  );
  expect(target!.requests).toEqual([]);
});
