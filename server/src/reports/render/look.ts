/** The colours that both formats share. They also tell apart in grey print. */
export const COLOURS = {
  ink: '#1f1e1b',
  soft: '#625f58',
  line: '#dcd9d1',
  wash: '#f3f1ec',
  accent: '#b8401f',
  link: '#1d5596',
  bar: '#e9b9a9',
} as const;
