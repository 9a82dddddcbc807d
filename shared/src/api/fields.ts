import * as z from 'zod';
import { parseCount } from '../values/count';
import { parseTime } from '../values/time';

const LONE_SURROGATE = /\p{Surrogate}/u;
const EARLIEST_TIME = Date.UTC(1900, 0, 1);

/** A time in a reply: ISO 8601 in UTC. */
export const instant = z.string().meta({ format: 'date-time' });

export const rowId = z.int().positive();

/** An id in a path or a query, where it comes as text. */
export const idInAddress = z.coerce.number<number>().int().positive();
export const idParams = z.object({ id: idInAddress });

/** HH:MM in the team's time zone. */
export const timeOfDay = z.iso.time({
  precision: -1,
  error: 'must be a time of day such as 08:30',
});

/** Text that the database can keep exactly. */
export function text(maxLength: number): z.ZodString {
  return z
    .string({ error: ({ input }) => (input == null ? 'is missing' : 'must be text') })
    .trim()
    .max(maxLength, `is longer than ${maxLength} characters`)
    .refine((value) => !LONE_SURROGATE.test(value), 'holds half a character (a lone surrogate)');
}

/** Files and scripts say "nothing here" with null or an empty text as often as by leaving it out. */
export function omissible<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined, z.input<Schema> | undefined>> {
  const blankToNothing = (value: z.input<Schema> | undefined): unknown =>
    value === null || (typeof value === 'string' && value.trim() === '') ? undefined : value;
  return z.preprocess(blankToNothing, schema.optional()).optional();
}

export const webAddress = text(4096).refine(
  (value) => /^https?:\/\//i.test(value) && URL.canParse(value),
  'must be an address that starts with http:// or https://',
);

/** Others may see such an address, and `fetch` would refuse it and quote it in its error. */
export const addressWithoutLogin = webAddress.refine((value) => {
  const url = URL.parse(value);
  return !url?.username && !url?.password;
}, 'must not hold a user name or a password');

function refuse(context: z.RefinementCtx, input: string | number, reason: string): never {
  const shown = JSON.stringify(String(input).slice(0, 40));
  context.issues.push({ code: 'custom', input, message: `${shown} ${reason}` });
  return z.NEVER;
}

/** A time in a request. One that names no zone is Beijing time. */
export function time(latestFromNow: number = Infinity): z.ZodType<Date, string> {
  const example = 'write it year first, such as 2026-01-05 08:30';
  return z.string({ error: `must be a time: ${example}` }).transform((value, context) => {
    const parsed = parseTime(value);
    if (!parsed) return refuse(context, value, `is not a clear time: ${example}`);
    if (parsed.getTime() < EARLIEST_TIME) return refuse(context, value, 'is before 1900');
    if (parsed.getTime() > Date.now() + latestFromNow) {
      return refuse(context, value, 'is in the future');
    }
    return parsed;
  });
}

/** A whole number, or a text such as `1.2万`. */
export function count(least: number, most: number): z.ZodType<number, number | string> {
  return z.union([z.number(), z.string()], 'must be a number').transform((value, context) => {
    const parsed = typeof value === 'string' ? parseCount(value) : value;
    if (parsed === undefined || !Number.isInteger(parsed)) {
      return refuse(context, value, 'is not a whole count, such as 36072 or 1.2万');
    }
    if (parsed < least || parsed > most) {
      return refuse(context, value, `is not between ${least} and ${most}`);
    }
    return parsed;
  });
}

/** A query parameter that may be given several times. */
const repeatable = z
  .union([z.string(), z.array(z.string())])
  .transform((values) => [values].flat());

/** The filter that every view shares: a period in news time, with `to` excluded, and sites. */
export const scopeQuery = z.object({
  from: omissible(time()),
  to: omissible(time()),
  site: repeatable.optional(),
});
export type Scope = z.output<typeof scopeQuery>;

export function pageQuery(
  defaultLimit: number,
  maxLimit: number,
): Record<'limit' | 'offset', z.ZodDefault<z.ZodCoercedNumber<number>>> {
  return {
    limit: z.coerce.number<number>().int().min(1).max(maxLimit).default(defaultLimit),
    offset: z.coerce.number<number>().int().min(0).default(0),
  };
}

/** The schema that each list from `rowsOf` holds, for the API's description. */
export const rowSchemas = new WeakMap<object, z.ZodType>();

/** A list whose rows are validated one by one later, so that a bad row costs only itself. */
export function rowsOf(row: z.ZodType): z.ZodArray<z.ZodUnknown> {
  const anyRow = z.unknown();
  rowSchemas.set(anyRow, row);
  return z.array(anyRow);
}

export const rejections = z.object({
  rejected: z.array(z.object({ index: z.number(), reason: z.string() })),
});
export type Rejection = z.infer<typeof rejections>['rejected'][number];
