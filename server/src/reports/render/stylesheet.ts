import { COLOURS } from './look';

const { ink, soft, line, wash, accent, link, bar } = COLOURS;

export const STYLESHEET = /* css */ `
@page {
  size: A4;
  margin: 16mm 16mm 18mm;
  @bottom-right { content: counter(page) ' / ' counter(pages); font: 9px sans-serif; color: ${soft}; }
}
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body {
  max-width: 820px; margin: 0 auto; padding: 36px 18px; background: #fff; color: ${ink};
  font: 14px/1.6 -apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
  overflow-wrap: anywhere;
}
a { color: ${link}; text-decoration: none; }
p { margin: 8px 0; }
header { padding-bottom: 8px; border-bottom: 2px solid ${ink}; }
.kicker { margin: 0; color: ${accent}; font-weight: 600; }
h1 { margin: 4px 0; font-size: 1.8em; line-height: 1.3; text-wrap: balance; }
h2 { margin: 26px 0 8px; font-size: 1.2em; break-after: avoid; }
small, .note, footer, .legend { color: ${soft}; font-size: 0.86em; }
small { display: block; }
ul { margin: 10px 0; padding-left: 1.3em; }
li { margin: 3px 0; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(125px, 1fr)); gap: 8px; margin: 10px 0; }
.figures div { padding: 8px 12px; background: ${wash}; }
.figures dd { margin: 0; }
.figures b { font-size: 1.6em; line-height: 1.3; }
figure { margin: 12px 0; }
figcaption { font-weight: 600; }
svg { display: block; width: 100%; }
svg text { fill: ${soft}; font-size: 11px; }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; margin: 2px 0 0; }
.legend i { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 5px; outline: 1px solid ${line}; }
table { width: 100%; margin: 8px 0; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 4px 6px; border-bottom: 1px solid ${line}; text-align: left; vertical-align: top; }
th { border-color: ${soft}; color: ${soft}; font-size: 0.86em; vertical-align: bottom; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.share { background: linear-gradient(${bar}, ${bar}) no-repeat 0 10px / var(--share) 10px; }
tr, li, figure, .figures { break-inside: avoid; }
.note:has(+ table), tr:nth-child(-n + 2):not(:last-child), tr:nth-last-child(2) { break-after: avoid; }
footer { margin-top: 26px; padding-top: 8px; border-top: 1px solid ${line}; }
@media (width < 560px) { table { font-size: 12px; } th, td { padding-inline: 3px; } }
@media print { body { max-width: none; padding: 0; font-size: 12.5px; } }
`;
