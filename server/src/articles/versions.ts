import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import type { Draft } from './draft';
import { articleRevisions, articleTexts } from './tables';

export interface IdentifiedDraft {
  id: number;
  draft: Draft;
}

/** Fills in the drafts' current texts and the digests of their earlier ones. */
export async function readVersions(tx: Queries, drafts: IdentifiedDraft[]): Promise<void> {
  if (drafts.length === 0) return;
  const draftOf = new Map(drafts.map(({ id, draft }) => [id, draft]));
  const ids = [...draftOf.keys()];

  const texts = await tx.select().from(articleTexts).where(isAmong(articleTexts.articleId, ids));
  for (const { articleId, body } of texts) {
    const draft = draftOf.get(articleId);
    if (draft) draft.body = body;
  }
  const revisions = await tx
    .select({ articleId: articleRevisions.articleId, digest: articleRevisions.contentDigest })
    .from(articleRevisions)
    .where(isAmong(articleRevisions.articleId, ids));
  for (const { articleId, digest } of revisions) draftOf.get(articleId)?.formerDigests.push(digest);
}

/** Writes the drafts' texts, and keeps the versions that they replaced. */
export async function writeVersions(tx: Queries, drafts: IdentifiedDraft[]): Promise<void> {
  const texts = drafts
    .filter(({ draft }) => draft.fields.hasBody)
    .map(({ id, draft }) => ({ articleId: id, body: draft.body, images: draft.images ?? null }));
  await insertRows(tx, articleTexts, texts, ['body', 'images']);

  const replacedAt = new Date();
  const revisions = drafts.flatMap(({ id, draft }) =>
    draft.replaced.map(({ title, body, contentDigest }) => ({
      articleId: id,
      contentDigest,
      replacedAt,
      title,
      body,
    })),
  );
  await insertRows(tx, articleRevisions, revisions, {});
}
