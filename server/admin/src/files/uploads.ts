import { pathOf, problemOf } from '@newsvane/shared/api/client';
import { importFile, type ImportReport } from '@newsvane/shared/api/files';
import { reactive } from 'vue';

export interface Upload {
  id: number;
  name: string;
  hasBegun: boolean;
  report?: ImportReport;
  error?: unknown;
}

/** Latest first. They outlive the page, so an import goes on while its user looks elsewhere. */
export const uploads: Upload[] = reactive([]);

let queue = Promise.resolve();

async function send(file: File): Promise<ImportReport> {
  const response = await fetch(pathOf(importFile, { query: { name: file.name } }), {
    method: importFile.method,
    headers: { 'Content-Type': 'application/octet-stream' },
    body: file,
  });
  if (!response.ok) throw await problemOf(response);
  return importFile.reply.parse(await response.json());
}

/** One file at a time, since a file of readings may name the articles of the one before. */
export function importFiles(files: Iterable<File>): void {
  for (const file of files) {
    const upload = reactive<Upload>({ id: uploads.length, name: file.name, hasBegun: false });
    uploads.unshift(upload);
    queue = queue.then(async () => {
      upload.hasBegun = true;
      try {
        upload.report = await send(file);
      } catch (error) {
        upload.error = error;
      }
    });
  }
}
