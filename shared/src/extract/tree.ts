import { decodeHTML } from 'entities/decode';
import { endOfAttributes } from './attributes';
import type { Element } from './element';
import { TreeBuilder, type Tag } from './tree-builder';

export interface Tree {
  root: Element;
  tags: ReadonlyMap<string, Pick<Tag, 'elements'>>;
}

const END_OF_COMMENT = /(?<=<!--)-?>|--!?>/g;

function isLetter(code: number): boolean {
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x7a;
}

/** A space, `/` or `>`. */
function endsName(code: number): boolean {
  return code <= 0x20 || code === 0x2f || code === 0x3e;
}

function indexOrEnd(html: string, text: string, start: number): number {
  const index = html.indexOf(text, start);
  return index < 0 ? html.length : index;
}

function endOfName(html: string, start: number): number {
  let end = start;
  while (end < html.length && !endsName(html.charCodeAt(end))) end++;
  return end;
}

function decoded(text: string): string {
  return text.includes('&') ? decodeHTML(text) : text;
}

// Each of these reads one thing that begins at `start`, and gives the index after it.

function readRawText(html: string, start: number, tag: Tag, tree: TreeBuilder): number {
  if (!tag.endOfRawText || tree.isInXml) return start;
  tag.endOfRawText.lastIndex = start;
  const end = tag.endOfRawText.exec(html)?.index ?? html.length;
  const text = html.slice(start, end);
  if (text) tree.addText(tag.name === 'script' || tag.name === 'style' ? text : decoded(text));
  return end;
}

function readStartTag(html: string, start: number, tree: TreeBuilder): number {
  const nameEnd = endOfName(html, start + 1);
  const end = endOfAttributes(html, nameEnd);
  if (end === html.length) return end;
  const tag = tree.tagOf(html.slice(start + 1, nameEnd));
  tree.start(tag, html.slice(nameEnd, end));
  return readRawText(html, end + 1, tag, tree);
}

function readEndTag(html: string, start: number, tree: TreeBuilder): number {
  const nameEnd = endOfName(html, start + 2);
  const name = html.slice(start + 2, nameEnd);
  if (name === tree.openName) tree.close();
  else tree.end(tree.tagOf(name));
  return (html[nameEnd] === '>' ? nameEnd : indexOrEnd(html, '>', nameEnd)) + 1;
}

/** A comment, a doctype or whatever else a browser passes over. */
function skipComment(html: string, start: number): number {
  if (!html.startsWith('<!--', start)) return indexOrEnd(html, '>', start) + 1;
  END_OF_COMMENT.lastIndex = start + 4;
  return END_OF_COMMENT.test(html) ? END_OF_COMMENT.lastIndex : html.length;
}

function readText(html: string, start: number, tree: TreeBuilder): number {
  const end = indexOrEnd(html, '<', start + 1);
  tree.addText(decoded(html.slice(start, end)));
  return end;
}

function readNext(html: string, start: number, tree: TreeBuilder): number {
  if (html[start] !== '<') return readText(html, start, tree);
  if (isLetter(html.charCodeAt(start + 1))) return readStartTag(html, start, tree);
  const mark = html[start + 1];
  if (mark === '/' && isLetter(html.charCodeAt(start + 2))) return readEndTag(html, start, tree);
  const isComment = mark === '!' || mark === '?' || mark === '/';
  return isComment ? skipComment(html, start) : readText(html, start, tree);
}

/**
 * The tree that htmlparser2 builds, less comments. That library would take two fifths of
 * extraction, most of it on attributes and nodes that nothing reads.
 */
export function parseTree(html: string): Tree {
  const tree = new TreeBuilder();
  for (let index = 0; index < html.length;) index = readNext(html, index, tree);
  return tree;
}
