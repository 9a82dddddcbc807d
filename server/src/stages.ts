import { attentionStage } from './attention/stage';
import { searchStage } from './search/indexer';
import { storiesStage } from './stories/assigner';
import { threadsStage } from './threads/stage';
import { watchesStage } from './watches/matching/stage';
import type { Stage } from './work/stage';

/** Analysis, which catches up in the server and in any command that stores something. */
export const stages: Stage[] = [
  storiesStage,
  searchStage,
  attentionStage,
  watchesStage,
  threadsStage,
];
