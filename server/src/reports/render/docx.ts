import {
  Document,
  Footer,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
  type IStylesOptions,
} from 'docx';
import type { ReportDocument } from '../document';
import { partsOf, TEXT_WIDTH } from './docx-blocks';
import { COLOURS } from './look';

const A4 = { width: 11_906, height: 16_838 };
const MARGIN = (A4.width - TEXT_WIDTH) / 2;
const FONT = { ascii: 'Calibri', hAnsi: 'Calibri', eastAsia: 'Microsoft YaHei' };

/** Named styles, so that an editor can restyle the whole report at once. Sizes are half points. */
function stylesIn(language: string): IStylesOptions {
  const { ink, soft, accent, link } = COLOURS;
  const small = { size: 17, color: soft };
  const tight = { spacing: { before: 0, after: 0 } };
  const paragraphStyles = [
    { id: 'Kicker', run: { bold: true, color: accent }, paragraph: tight },
    { id: 'Note', run: small },
    { id: 'Caption', run: { bold: true }, paragraph: { keepNext: true } },
    { id: 'Figure', run: { bold: true, size: 30 }, paragraph: tight },
    { id: 'TableText', run: { size: 19 }, paragraph: tight },
    { id: 'TableHead', run: { ...small, bold: true }, paragraph: tight },
    { id: 'Spacer', run: { size: 8 }, paragraph: tight },
  ];
  return {
    default: {
      document: {
        run: { font: FONT, size: 21, color: ink, language: { value: language, eastAsia: 'zh-CN' } },
        paragraph: { spacing: { before: 60, after: 60 } },
      },
      title: { run: { size: 38, bold: true } },
      heading1: {
        run: { size: 26, bold: true, color: ink },
        paragraph: { keepNext: true, spacing: { before: 280, after: 80 } },
      },
      hyperlink: { run: { color: link } },
    },
    paragraphStyles: paragraphStyles.map((style) => ({ ...style, name: style.id })),
    characterStyles: [{ id: 'Small', name: 'Small', run: small }],
  };
}

export function toDocx(report: ReportDocument): Promise<Buffer> {
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT, ' / ', PageNumber.TOTAL_PAGES] });
  const foot = new Paragraph({ style: 'Note', alignment: 'right', children: [pageNumber] });
  const margin = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN };
  const document = new Document({
    title: report.title,
    creator: 'Newsvane',
    lastModifiedBy: 'Newsvane',
    styles: stylesIn(report.language),
    sections: [
      {
        properties: { page: { size: A4, margin } },
        footers: { default: new Footer({ children: [foot] }) },
        children: [
          new Paragraph({ style: 'Kicker', text: report.kicker }),
          new Paragraph({ heading: 'Title', text: report.title }),
          new Paragraph({ style: 'Note', text: report.subtitle }),
          ...report.sections.flatMap(({ title, blocks }) => [
            new Paragraph({ heading: 'Heading1', text: title }),
            ...blocks.flatMap(partsOf),
          ]),
          new Paragraph({ style: 'Note', text: report.footer }),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}
