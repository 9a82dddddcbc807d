import type { core } from 'zod';

export type Schema = core.JSONSchema.BaseSchema;

/** A property, or one of a union's shapes. */
export interface Field {
  name: string;
  type: string;
  /** Left out for a shape. */
  isRequired?: boolean;
  /** Its default and its limits. */
  rules: string[];
  fields: Field[];
}

const RULES = [
  'default',
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
] as const;

function asSchema(value: unknown): Schema {
  return typeof value === 'object' && value ? (value as Schema) : {};
}

function choicesOf(schema: Schema): Schema[] | undefined {
  return schema.anyOf ?? schema.oneOf;
}

/** As TypeScript would write it, with a format in place of `string`. */
function typeOf(schema: Schema): string {
  const literals = 'const' in schema ? [schema.const] : schema.enum;
  const choices = literals?.map((value) => JSON.stringify(value)) ?? choicesOf(schema)?.map(typeOf);
  if (choices) return [...new Set(choices)].join(' | ');
  if (schema.type !== 'array') return schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
  const item = typeOf(asSchema(schema.items));
  return item.includes(' | ') ? `(${item})[]` : `${item}[]`;
}

function rulesOf(schema: Schema): string[] {
  const own = RULES.filter((rule) => schema[rule] !== undefined)
    .filter((rule) => Math.abs(Number(schema[rule])) !== Number.MAX_SAFE_INTEGER)
    .map((rule) => `${rule} ${JSON.stringify(schema[rule])}`);
  return [...own, ...(choicesOf(schema)?.flatMap(rulesOf) ?? [])];
}

export function fieldOf(name: string, schema: Schema, isRequired?: boolean): Field {
  return {
    name,
    type: typeOf(schema),
    isRequired,
    rules: rulesOf(schema),
    fields: fieldsOf(schema),
  };
}

/** A shape goes by the constant that tells it from the others. */
function shapeOf(fields: Field[], index: number): Field {
  const tag = fields.find(({ type }) => /^"[^|]*"$/.test(type));
  const name = tag ? `${tag.name}: ${tag.type}` : `#${index + 1}`;
  return { name, type: '', rules: [], fields };
}

/** What is inside an object, or inside the objects of a list, a map or a union. */
export function fieldsOf(schema: Schema): Field[] {
  const shapes = choicesOf(schema)
    ?.map(fieldsOf)
    .filter((fields) => fields.length > 0);
  if (shapes) return shapes.length > 1 ? shapes.map(shapeOf) : shapes.flat();
  if (schema.type === 'array') return fieldsOf(asSchema(schema.items));

  const isRequired = (name: string): boolean => schema.required?.includes(name) ?? false;
  if (schema.properties) {
    return Object.entries(schema.properties).map(([name, value]) =>
      fieldOf(name, asSchema(value), isRequired(name)),
    );
  }
  if (!schema.propertyNames) return [];
  const keys = asSchema(schema.propertyNames).enum?.map(String) ?? ['*'];
  return keys.map((key) => fieldOf(key, asSchema(schema.additionalProperties), isRequired(key)));
}

/** The least that has the schema's shape, for a user to fill in. */
export function sampleOf(schema: Schema): unknown {
  const [choice] = choicesOf(schema) ?? [];
  if (choice) return sampleOf(choice);
  const given = schema.const ?? schema.enum?.[0] ?? schema.default;
  if (given !== undefined) return given;
  if (schema.type === 'array') return [sampleOf(asSchema(schema.items))];
  if (schema.type === 'integer' || schema.type === 'number') return 1;
  if (schema.type === 'boolean') return true;
  if (schema.type !== 'object') return '…';
  const required = schema.required ?? [];
  return Object.fromEntries(
    required.map((key) => [key, sampleOf(asSchema(schema.properties?.[key]))]),
  );
}
