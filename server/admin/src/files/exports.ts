import { pathOf } from '@newsvane/shared/api/client';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import {
  EXPORT_KINDS,
  exportFile,
  exportRanking,
  type ExportFormat,
  type ExportKind,
} from '@newsvane/shared/api/files';

export interface ExportableList {
  name: ExportKind | 'ranking';
  href: (format: ExportFormat) => string;
}

/** As many stories as the API ranks at once. */
const RANKING_LENGTH = 1000;

export function rankingExport(query: RequestOf<typeof exportRanking>['query']): ExportableList[] {
  const href = (format: ExportFormat): string =>
    pathOf(exportRanking, { query: { ...query, limit: RANKING_LENGTH, format } });
  return [{ name: 'ranking', href }];
}

/** Some articles, their stories and their readings. */
export function articleExports(filter: RequestOf<typeof exportFile>['query']): ExportableList[] {
  return EXPORT_KINDS.map((kind) => ({
    name: kind,
    href: (format) => pathOf(exportFile, { params: { kind }, query: { ...filter, format } }),
  }));
}
