import type { SegmentTask } from './segmenter';
import { createWordCutter } from './words';

let cutter: { key: string; cutWords: (text: string) => string[] } | undefined;

export default function segment({ texts, vocabulary }: SegmentTask): string[] {
  const key = JSON.stringify(vocabulary);
  if (cutter?.key !== key) cutter = { key, cutWords: createWordCutter(vocabulary) };
  const { cutWords } = cutter;
  return texts.map((text) => cutWords(text).join('\t'));
}
