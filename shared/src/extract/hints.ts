/** What an adapter knows about a page. A hint that finds nothing leaves its field to the rules. */
export interface PageHints {
  /** CSS selectors. A `<meta>` gives its `content`; `remove` drops parts of the page. */
  selectors?: Partial<Record<'title' | 'time' | 'source' | 'author' | 'body' | 'remove', string>>;
  /** Ready values, such as those in the page's embedded JSON. They win over selectors. */
  values?: {
    title?: string;
    publishedAt?: Date;
    source?: string;
    author?: string;
    bodyHtml?: string;
    images?: string[];
  };
}
