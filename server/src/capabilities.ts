import { accountsCapability } from './accounts/capability';
import { articlesCapability } from './articles/capability';
import { attentionCapability } from './attention/capability';
import { backupsCapability } from './backups/capability';
import type { Capability } from './capability';
import { channelsCapability } from './channels/capability';
import { crawlCapability } from './crawl/capability';
import { filesCapability } from './files/capability';
import { mcpCapability } from './mcp/capability';
import { operationsCapability } from './operations/capability';
import { preferencesCapability } from './preferences/capability';
import { reportsCapability } from './reports/capability';
import { reprintsCapability } from './reprints/capability';
import { searchCapability } from './search/capability';
import { storiesCapability } from './stories/capability';
import { threadsCapability } from './threads/capability';
import { watchesCapability } from './watches/capability';

/** In the order of the flow: each may import those before it. */
export const capabilities: Capability[] = [
  accountsCapability,
  preferencesCapability,
  articlesCapability,
  storiesCapability,
  threadsCapability,
  reprintsCapability,
  attentionCapability,
  searchCapability,
  crawlCapability,
  channelsCapability,
  watchesCapability,
  reportsCapability,
  filesCapability,
  mcpCapability,
  backupsCapability,
  operationsCapability,
];
