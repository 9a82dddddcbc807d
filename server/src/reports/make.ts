import type { ReportRequest } from '@newsvane/shared/api/reports';
import type { Period } from '../attention/period';
import type { Item } from '../channels/message';
import type { Owner } from '../channels/owner';
import type { Database } from '../db/pool';
import { gatherFacts } from './facts/facts';
import { loadSubject } from './facts/subject';

export interface MadeReport {
  period: Period;
  brief: Item[];
  fileName: string;
  content: Buffer;
}

export async function make(
  db: Database,
  owner: Owner,
  request: ReportRequest,
): Promise<MadeReport> {
  const facts = await gatherFacts(db, await loadSubject(db, owner, request));
  // The libraries for words and layout take a while to load, which a start need not wait for.
  const { compose } = await import('./wording/compose');
  const render =
    request.format === 'html'
      ? (await import('./render/html')).toHtml
      : (await import('./render/docx')).toDocx;
  const { document, brief, fileName } = compose(facts, request.language);
  return {
    period: facts.view,
    brief,
    fileName: `${fileName}.${request.format}`,
    content: await render(document),
  };
}
