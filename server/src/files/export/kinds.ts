import type { ExportFilter, ExportKind } from '@newsvane/shared/api/files';
import type { Queries } from '../../db/pool';
import { articlesTable, readingsTable } from './articles';
import { storiesTable } from './stories';
import type { Table } from './table';

export const TABLES: Record<ExportKind, (db: Queries, filter: ExportFilter) => Promise<Table>> = {
  articles: articlesTable,
  stories: storiesTable,
  readings: readingsTable,
};
