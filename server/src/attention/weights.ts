import { FIGURES, type Figure } from '@newsvane/shared/api/figures';
import type { Norms } from './norms';
import { numberOfSite } from './site-numbers';

/** A channel is one figure of one site. */
export function channelOf(siteNumber: number, figure: Figure): number {
  return siteNumber * FIGURES.length + FIGURES.indexOf(figure);
}

export function figureOf(channel: number): Figure | undefined {
  return FIGURES[channel % FIGURES.length];
}

/** `Norms.weight` by channel, for passes over an archive. Read it with `weightIn`. */
export function weightsOf(norms: Norms): Float64Array {
  const sparse: number[] = [];
  for (const { site, figure } of norms.all) {
    sparse[channelOf(numberOfSite(site), figure)] = norms.weight(site, figure);
  }
  return Float64Array.from(sparse, (weight: number | undefined) => weight ?? 0);
}

/** A channel beyond the end has no norm. A read there would slow down all the others. */
export function weightIn(weights: Float64Array, channel: number): number {
  return channel < weights.length ? (weights[channel] ?? 0) : 0;
}
