import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, rowId } from './fields';

/** 正面, 中性, 负面 and 无关. */
export const TONES = ['positive', 'neutral', 'negative', 'irrelevant'] as const;

/** An analyst's judgement. It belongs to one watch: bad news for one brand is good for another. */
export const mark = z.object({ tone: z.enum(TONES).nullable(), handled: z.boolean() });
export type Mark = z.infer<typeof mark>;

export const NO_MARK: Mark = { tone: null, handled: false };

export const setMark = endpoint({
  method: 'PUT',
  path: '/api/v1/watches/:id/marks',
  summary: "Mark a story or an article. An article's own tone comes before its story's.",
  access: 'edit',
  params: idParams,
  body: mark.extend({ subject: z.enum(['story', 'article']), subjectId: rowId }),
});
