import { pathOf, problemOf } from '@newsvane/shared/api/client';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import { makeReport } from '@newsvane/shared/api/reports';
import { saveFile } from '../kit/save-file';

/** The server names a file in UTF-8 as well, wherever ASCII will not do. */
function fileNameOf({ headers }: Response): string {
  const disposition = headers.get('Content-Disposition') ?? '';
  const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(disposition) ?? [];
  const [, plain = 'report'] = /filename="?([^";]+)/.exec(disposition) ?? [];
  return encoded ? decodeURIComponent(encoded) : plain;
}

/** Fetched and not linked to, so that the dialog can show that it is at work, or why it failed. */
export async function saveReport(query: RequestOf<typeof makeReport>['query']): Promise<void> {
  const response = await fetch(pathOf(makeReport, { query }));
  if (!response.ok) throw await problemOf(response);
  saveFile(fileNameOf(response), await response.blob());
}
