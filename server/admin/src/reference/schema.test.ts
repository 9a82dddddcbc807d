import { expect, test } from 'vitest';
import * as z from 'zod';
import { fieldsOf, sampleOf, type Field } from './schema';

const order = z.object({
  id: z.int().min(1),
  note: z.string().max(20).nullable().default(null),
  counts: z.partialRecord(z.enum(['views', 'likes']), z.number()),
  to: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('mail'), port: z.int() }),
      z.object({ type: z.literal('chat') }),
    ]),
  ),
});
const schema = z.toJSONSchema(order, { io: 'input' });

function lines(fields: Field[], indent = ''): string[] {
  return fields.flatMap(({ name, type, isRequired, rules, fields: inner }) => [
    indent + [isRequired ? `${name}!` : name, type, ...rules].filter(Boolean).join('; '),
    ...lines(inner, `${indent}  `),
  ]);
}

test('lists, maps and unions are opened up, with their limits', () => {
  expect(lines(fieldsOf(schema))).toEqual([
    'id!; integer; minimum 1',
    'note; string | null; default null; maxLength 20',
    'counts!; object',
    '  views; number',
    '  likes; number',
    'to!; object[]',
    '  type: "mail"',
    '    type!; "mail"',
    '    port!; integer',
    '  type: "chat"',
    '    type!; "chat"',
  ]);
});

test('a sample has the shape of its schema', () => {
  expect(order.parse(sampleOf(schema))).toMatchObject({ id: 1, to: [{ type: 'mail', port: 1 }] });
});
