import * as z from 'zod';

/** An RFC 9457 problem document. */
export const problemDocument = z.object({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string(),
  /** Names the cause, so that an interface can explain it in its user's language. */
  code: z.string().optional(),
});
export type ProblemDocument = z.infer<typeof problemDocument>;

/** A refused request: the server throws it to answer, and a client throws it on that answer. */
export class Problem extends Error {
  override readonly name = 'Problem';

  constructor(
    readonly status: number,
    detail: string,
    readonly code?: string,
  ) {
    super(detail);
  }
}

/** One line that names each field at fault. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}
