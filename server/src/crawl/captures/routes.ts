import { capture, postCaptures, undoCapture } from '@newsvane/shared/api/captures';
import type { Context } from '../../context';
import { transact } from '../../db/pool';
import { route, type Route } from '../../http/route';
import { validateRows } from '../../http/rows';
import { storeCaptures, undo } from './captures';

// Neither route looks at its caller.
export function captureRoutes({ db }: Context): Route[] {
  return [
    route(postCaptures, async ({ body }) => {
      const now = new Date();
      const { valid, rejected } = validateRows(capture, body.captures);
      await transact(db, (tx) => storeCaptures(tx, valid, body.sentAt, now));
      return { rejected };
    }),

    route(undoCapture, async ({ body }) => ({
      removed: await transact(db, (tx) => undo(tx, body.receipt)),
    })),
  ];
}
