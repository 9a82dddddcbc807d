import type { ExportFilter, ExportKind } from '@newsvane/shared/api/files';
import type { Database } from '../../db/pool';
import { articlesTable, readingsTable } from './articles';
import { storiesTable } from './stories';
import type { Table } from './table';

export const TABLES: Record<ExportKind, (db: Database, filter: ExportFilter) => Promise<Table>> = {
  articles: articlesTable,
  stories: storiesTable,
  readings: readingsTable,
};
