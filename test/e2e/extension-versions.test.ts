import { leaseTasks } from '@newsvane/shared/api/tasks';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { arrival, publish, storedAt } from './support/news';
import { click, fill, textOf, until } from './support/pages';
import { inEachBrowser } from './support/rig';

const TOO_OLD = { 'newsvane-extension': '0.0.9' };
const TOO_NEW = { 'newsvane-extension': '99.0.0', 'newsvane-oldest-server': '98.0.0' };

inEachBrowser('an extension and a server of different versions', (rig) => {
  test('do not pair, and the welcome page says which to update', async () => {
    const welcome = await rig.untilOpened('welcome.html');
    const code = await rig.pairingCode();
    for (const [headers, advice] of [
      [TOO_OLD, 'This extension is too old'],
      [TOO_NEW, 'Update the server'],
    ] as const) {
      rig.relay.headers = headers;
      await fill(welcome, '[name=code]', code);
      await click(welcome, 'form button');
      await until(async () => expect(await textOf(welcome, '[role=alert]')).toContain(advice));
    }
    await welcome.close();
    rig.relay.headers = {};
    await rig.pair();
  });

  test.each([
    [TOO_OLD, 'Update the extension.'],
    [TOO_NEW, 'Update the server.'],
  ])('as %o say "%s" and lose no article', async (headers, advice) => {
    rig.relay.headers = headers;
    const article = publish(rig, 'sohu');
    const page = await rig.visit(article.url);
    const [options, popup] = [await rig.open('options.html'), await rig.openPopup()];
    for (const view of [options, popup]) {
      await until(async () => {
        expect(await textOf(view, '[role=alert]')).toContain(advice);
        expect(await textOf(view, '[role=alert]')).toContain('kept until');
      });
    }
    await until(async () => expect(await rig.badge()).toBe('!'));
    expect(await storedAt(rig, article.url)).toBeUndefined();

    rig.relay.headers = {};
    await rig.ringAlarm();
    await arrival(rig, article);
    await until(async () => expect(await textOf(options, '[role=alert]')).toBe(''));
    expect(await textOf(options, '.versions')).toBe(`Extension ${version}, server ${version}.`);
    await Promise.all([page.close(), options.close(), popup.close()]);
  });

  test('work together with a newer server, until its replies cannot be read', async () => {
    rig.relay.replyHeaders = { 'newsvane-server': '99.0.0' };
    const options = await rig.open('options.html');
    await rig.ringAlarm();
    await until(async () => {
      expect(await textOf(options, '.versions')).toContain('server 99.0.0. They work together.');
    });

    await until(async () => {
      rig.relay.forged.set(leaseTasks.path, { batches: 'of a later kind' });
      await rig.ringAlarm();
      expect(await textOf(options, '[role=alert]')).toContain('Update the extension.');
    });
  });
});
