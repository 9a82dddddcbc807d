import type { Page } from 'puppeteer-core';
import { vi } from 'vitest';

/** Tries `check` until it stops throwing. The limit allows for an alarm's period on a busy machine. */
export function until<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 75_000, interval: 100 });
}

export function textsOf(page: Page, selector: string): Promise<string[]> {
  return page.$$eval(selector, (elements) =>
    elements.map((element) => element.textContent.replace(/\s+/g, ' ').trim()),
  );
}

export async function textOf(page: Page, selector: string): Promise<string> {
  return (await textsOf(page, selector)).join(' ');
}

/** A real click, which a browser wants before it grants a permission. */
export async function click(page: Page, selector: string): Promise<void> {
  await page.bringToFront();
  await page.waitForSelector(selector);
  await page.click(selector);
}

/** Presses a control of a page that must stay behind another. */
export function press(page: Page, selector: string): Promise<void> {
  return until(() => page.$eval(selector, (element) => (element as HTMLElement).click()));
}

/** Pastes over a field's text. */
export function fill(page: Page, selector: string, text: string): Promise<void> {
  return page.$eval(
    selector,
    (field, value) => {
      Object.assign(field, { value });
      field.dispatchEvent(new Event('input'));
    },
    text,
  );
}
