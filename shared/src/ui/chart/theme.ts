import { shallowRef, type ShallowRef } from 'vue';

/** A canvas cannot use CSS variables, so it is given their values. */
export interface ChartTheme {
  font: string;
  surface: string;
  line: string;
  ink: string;
  faint: string;
  accent: string;
}

function readTheme(): ChartTheme {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`);
  return {
    font: token('font-sans').replace(/\s+/g, ' '),
    surface: token('surface'),
    line: token('line'),
    ink: token('ink'),
    faint: token('ink-faint'),
    accent: token('accent'),
  };
}

let current: ShallowRef<ChartTheme> | undefined;

/** The theme in force, which follows the system between light and dark. */
export function chartTheme(): ChartTheme {
  if (!current) {
    const theme = (current = shallowRef(readTheme()));
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      theme.value = readTheme();
    });
  }
  return current.value;
}
