import type { Explanations } from '../kit/errors';
import { t } from './messages';

export const explain: Explanations = {
  'source-exists': () => t('error.exists'),
  'bad-selector': () => t('error.selector'),
  'not-collecting': () => t('error.notCollecting'),
  'not-opml': () => t('error.notOpml'),
};
