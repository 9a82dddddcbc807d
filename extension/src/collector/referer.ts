import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';

let lastRuleId = 0;

/** It matches one address, asked for by this extension from outside any tab. */
function refererRule(url: string, referer: string): DeclarativeNetRequest.Rule {
  return {
    id: ++lastRuleId,
    condition: {
      urlFilter: `|${new URL(url).href}|`,
      initiatorDomains: [location.hostname],
      tabIds: [browser.tabs.TAB_ID_NONE],
      resourceTypes: ['xmlhttprequest'],
    },
    action: {
      type: 'modifyHeaders',
      requestHeaders: [
        { header: 'Referer', operation: 'set', value: new URL(referer).href },
        // A POST would otherwise tell the site this installation's id.
        { header: 'Origin', operation: 'remove' },
      ],
    },
  };
}

/** `fetch` may not name another site as the Referer, so a rule sets it for as long as it runs. */
export async function withReferer<Result>(
  { url, referer }: { url: string; referer?: string },
  request: () => Promise<Result>,
): Promise<Result> {
  if (!referer) return request();
  const rule = refererRule(url, referer);
  // A worker that was stopped may have left a rule with this id.
  const removeRuleIds = [rule.id];
  await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds, addRules: [rule] });
  try {
    return await request();
  } finally {
    await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds });
  }
}
