// Usage: npm run eval:threads -- FOLDER, where FOLDER holds saga-articles.jsonl.gz and
// stream-articles.jsonl.gz. Each goes through the built `import` and `export`, in an empty database.
import { join } from 'node:path';
import { groupBy } from '../../server/src/attention/collections';
import { newsvane } from '../support/cli';
import { readArticles } from './stories/data';
import { formatScores, score } from './stories/score';
