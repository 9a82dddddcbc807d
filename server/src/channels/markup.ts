import type { Message } from './message';

const FULL_WIDTH_SHIFT = 0xfee0;

// The chat services have no escape that all of their apps honour, so a character with a meaning
// becomes its full-width twin, which reads the same and means nothing.
function widen(text: string, characters: RegExp): string {
  return text.replace(characters, (character) =>
    String.fromCharCode(character.charCodeAt(0) + FULL_WIDTH_SHIFT),
  );
}

/** Leaves no `@all`, `<at …>` or `<@id>`. */
export function withoutMentions(text: string): string {
  return widen(text, /[<>@]/g);
}

function withoutMarkdown(text: string): string {
  return widen(withoutMentions(text), /[[\]*_`~#\\|&]/g);
}

/** An address that cannot end the link around it. */
export function linkTarget(address: string): string {
  return new URL(address).href.replace(
    /[()[\]<>@*"'`\\\s]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export function markdownOf({ title, items }: Message, lineBreak: string): string {
  const blocks = items.map((item) => {
    const headline = withoutMarkdown(item.title);
    const lead = item.url ? `[${headline}](${linkTarget(item.url)})` : `**${headline}**`;
    return [lead, ...item.lines.map(withoutMarkdown)].join(lineBreak);
  });
  return [`### ${withoutMarkdown(title)}`, ...blocks].join('\n\n');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For the text and the attributes of HTML and XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** A headline in HTML, as a link where it has an address. */
export function anchorOf(title: string, url: string | null): string {
  const headline = escapeMarkup(title);
  return url ? `<a href="${escapeMarkup(linkTarget(url))}">${headline}</a>` : `<b>${headline}</b>`;
}
