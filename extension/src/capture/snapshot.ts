/** A page as it stood at one moment. It goes to the background, and no further. */
export interface Snapshot {
  url: string;
  /** The address that the document was loaded from, before any in-page navigation. */
  servedUrl: string;
  html: string;
  encoding: string;
}

/** Runs in the page, also by `executeScript`, so it may use nothing from outside itself. */
export function takeSnapshot(): Snapshot {
  const served = performance.getEntriesByType('navigation')[0]?.name;
  return {
    url: location.href,
    servedUrl: served?.startsWith('http') ? served : location.href,
    html: document.documentElement.outerHTML,
    encoding: document.characterSet,
  };
}
