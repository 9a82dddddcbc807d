import { MAX_TITLE_LENGTH, publicationTime } from '../api/articles';
import { FIGURES, type Figure } from '../api/figures';
import { readingFigures } from '../api/readings';

// One field that the server refuses would cost the whole result, so each is fitted here.

/** At most `length` code units, with no half of a character, which the server would refuse. */
export function clip(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}/gu, '');
}

export function fitTitle(title: string): string {
  return clip(title.replace(/\s+/g, ' ').trim(), MAX_TITLE_LENGTH);
}

/** A library's message may quote an address, and a private feed has its token there. */
export function fitMessage(message: string): string {
  return clip(message.replace(/https?:\/\/\S+/g, '…'), 500);
}

export function fitName(name: string | undefined): string | undefined {
  return name && clip(name, 200);
}

export function fitTime(time: Date | undefined): string | undefined {
  const written = time?.toJSON();
  return written && publicationTime.safeParse(written).success ? written : undefined;
}

export type Figures = Partial<Record<Figure, number>>;

/** The figures that are known, or nothing when none is. */
export function knownFigures(figures: Figures = {}): Figures | undefined {
  const known = FIGURES.filter(
    (name) =>
      figures[name] !== undefined && readingFigures.shape[name].safeParse(figures[name]).success,
  );
  return known.length > 0
    ? Object.fromEntries(known.map((name) => [name, figures[name]]))
    : undefined;
}
