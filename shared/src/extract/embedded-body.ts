import { decodeHTML } from 'entities/decode';
import type { Declared } from './declared';
import { rawTextOf, type Page } from './page';
import { namesOf } from './roles';
import { sizeOf, tidy } from './text';

const BODY_KEYS =
  '(?:article|news|origin|rich|post|widget|detail|main|html)?_?(?:content|body|html|text|data)(?:_?(?:html|text|dat[ae]|str|noencode))?';
const CAPTION_KEYS = 'note|caption|intro|desc|description|abstract';
const PICTURE_KEYS = 'o?img|image|(?:img|image|pic|big_?img)_?url';
const PARAGRAPH_TAG = /<(?:p|br|section)[\s/>]/i;

const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|([^]))/gi;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescaped(literal: string): string {
  return literal.replace(ESCAPE, (_, byte?: string, unit?: string, character: string = '') => {
    const code = byte ?? unit;
    return code ? String.fromCharCode(parseInt(code, 16)) : (CONTROLS[character] ?? character);
  });
}

/** The strings that a script gives to these names. It need not be JSON, and is never run. */
function stringsNamed(keys: string, script: string): string[] {
  const opening = new RegExp(`\\b(?:${keys})["']? {0,4}[:=] {0,4}(["'\`])`, 'gi');
  const found: string[] = [];
  for (let match = opening.exec(script); match; match = opening.exec(script)) {
    const start = opening.lastIndex;
    let end = start;
    while (end < script.length && script[end] !== match[1]) end += script[end] === '\\' ? 2 : 1;
    found.push(unescaped(script.slice(start, end)));
    opening.lastIndex = end;
  }
  return found;
}

function asParagraphs(texts: string[]): string {
  return texts.map((text) => `<p>${text.replaceAll('<', '&lt;')}</p>`).join('');
}

/** Several Chinese paragraphs as plain text. A summary or a reader's comment is seldom that many. */
function withParagraphTags(text: string): string {
  const isPlainReport = !text.includes('<') && text.split(/。\s{0,4}\n/, 3).length === 3;
  return isPlainReport ? asParagraphs(text.split('\n')) : text;
}

/** State that is handed to `JSON.parse` as a string is escaped twice. */
function withStateUnwrapped(script: string): string {
  return /JSON\.parse\("\{\\"/.test(script.slice(0, 300)) ? unescaped(script) : script;
}

/** A gallery keeps its pictures and their captions in a list, and shows one at a time. */
function gallery(script: string): string {
  const pictures = stringsNamed(PICTURE_KEYS, script).filter((url) => /^(?:https?:)?\//.test(url));
  const captions = [...new Set(stringsNamed(CAPTION_KEYS, script))];
  const images = pictures.map((url) => `<img src="${url.replaceAll('"', '%22')}">`);
  return images.length > 1 ? images.join('') + asParagraphs(captions) : '';
}

/** The HTML of each body that the page holds as data, for its scripts to show. */
export function embeddedBodies(page: Page, declared: Declared): string[] {
  const fields = page.named('textarea');
  const holders = [
    ...fields,
    ...page.named('script').filter(({ attribs }) => /template|html/.test(attribs.type ?? '')),
  ];
  const named = holders
    .filter((holder) => /content|article|body/.test(namesOf(holder)))
    .map(rawTextOf);
  const data = [...page.scripts.map(withStateUnwrapped), ...fields.map(rawTextOf)];
  const markup = [...named, ...data.flatMap((script) => stringsNamed(BODY_KEYS, script))]
    .map(withParagraphTags)
    .map((html) =>
      (PARAGRAPH_TAG.test(html) ? html : decodeHTML(html)).replace(
        /^(?:&quot;|")|(?:&quot;|")$/g,
        '',
      ),
    )
    .filter((html) => PARAGRAPH_TAG.test(html) && !html.includes('{{'));
  const galleries = data.filter((script) =>
    /gallery|slide_?data|photo_?(?:set|list|data)/i.test(script.slice(0, 300)),
  );
  const galleryFields = fields
    .filter(({ attribs }) => /gallery/.test(attribs.name ?? ''))
    .map(rawTextOf);
  return [
    ...markup.sort((a, b) => b.length - a.length).slice(0, 3),
    ...[...galleries, ...galleryFields].slice(0, 3).map(gallery),
    asParagraphs(declared.body?.split('\n') ?? []),
  ].filter(Boolean);
}

/** The headline of a page that has yet to show one. */
export function embeddedTitle(page: Page): string | undefined {
  const field = page.named('textarea').find((element) => /title/.test(namesOf(element)));
  const titles = field
    ? [rawTextOf(field)]
    : page.scripts.flatMap((script) =>
        stringsNamed('(?:msg_|article_?|news_?)?title|headline', script),
      );
  return titles
    .map((title) => tidy(decodeHTML(title)))
    .find((title) => sizeOf(title) >= 6 && title.length < 200);
}
