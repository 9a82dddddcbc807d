import { finished } from 'node:stream/promises';
import {
  exportFile,
  exportRanking,
  importFile,
  type ExportFormat,
} from '@newsvane/shared/api/files';
import { beijingDay } from '@newsvane/shared/values/time';
import type { Response } from 'express';
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { writeTable } from './export/formats';
import { TABLES } from './export/kinds';
import { rankingTable } from './export/stories';
import type { Table } from './export/table';

function download(
  response: Response,
  name: string,
  format: ExportFormat,
  table: Table,
): Promise<void> {
  response.attachment(`newsvane-${name}-${beijingDay(new Date())}.${format}`);
  return writeTable(table, format, response);
}

export function fileRoutes({ db }: Context): Route[] {
  return [
    route(importFile, async ({ query, request }) => {
      // The readers' tables take a tenth of a second to load, which a start need not wait for.
      const { importRows } = await import('./import/import-file');
      const bytes = request.iterator({ destroyOnReturn: false });
      const report = await importRows(db, { name: query.name, bytes });
      // A browser reads no reply before it has sent everything, also of a file that was refused.
      await bytes.return?.();
      await finished(request.resume());
      return report;
    }),

    route(exportFile, async ({ params: { kind }, query, response }) =>
      download(response, kind, query.format, await TABLES[kind](db, query)),
    ),

    route(exportRanking, async ({ query: { format, ...query }, response }) =>
      download(response, 'ranking', format, await rankingTable(db, query)),
    ),
  ];
}
