import { STATUS_CODES } from 'node:http';
import { Problem, type ProblemDocument } from '@newsvane/shared/api/problem';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import * as z from 'zod';
import { codeOf, isLockConflict, isOutage, rootCause } from '../db/errors';

const RETRY_AFTER_SECONDS = 5;

/** How Express and its body parser refuse a request. */
const clientError = z.object({
  status: z.int().min(400).max(499),
  message: z.string(),
  limit: z.number().optional(),
});

function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (isOutage(error) || isLockConflict(error)) {
    return new Problem(503, 'The database is not available. Send this again shortly.', 'outage');
  }
  const { data: refusal } = clientError.safeParse(error);
  if (!refusal) return new Problem(500, "Something went wrong. The server's log has the cause.");
  if (refusal.limit) return new Problem(413, `The body is over ${refusal.limit / 2 ** 20} MB.`);
  return new Problem(refusal.status, `The request cannot be read: ${refusal.message}`);
}

/** Answers every failure with an RFC 9457 problem document. */
export function answerProblems(log: Logger): ErrorRequestHandler {
  let quietUntil = 0;
  return (error: unknown, request, response, _next) => {
    const { status, message, code } = toProblem(error);
    const wasAbandoned = codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (status === 500 && !wasAbandoned) {
      // The pattern, since the path itself may hold a feed's secret or what someone was reading.
      const route = (request.route as { path?: string } | undefined)?.path;
      log.error({ err: rootCause(error), method: request.method, route }, 'Request failed');
    }
    // An outage fails every request, and one line now and then says as much.
    if (code === 'outage' && performance.now() >= quietUntil) {
      quietUntil = performance.now() + RETRY_AFTER_SECONDS * 1000;
      log.warn({ err: rootCause(error) }, 'Requests are being asked to try again');
    }
    // A download that breaks must not look complete.
    if (response.headersSent) return void response.destroy();

    if (status === 401) response.set('WWW-Authenticate', 'Bearer');
    if (status === 503) response.set('Retry-After', String(RETRY_AFTER_SECONDS));
    const title = STATUS_CODES[status] ?? 'Error';
    const document: ProblemDocument = { type: 'about:blank', title, status, detail: message, code };
    response.removeHeader('Content-Disposition');
    response.status(status).type('application/problem+json').json(document);
  };
}
