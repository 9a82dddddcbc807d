import { language } from '@newsvane/shared/ui/i18n';
import * as z from 'zod';
import { chineseSummaryOf } from './chinese-summaries';
import { fieldOf, fieldsOf, sampleOf, type Field, type Schema } from './schema';

const schema = z.custom<Schema>();
const message = z.object({ content: z.record(z.string(), z.object({ schema })).optional() });

const described = z.object({
  summary: z.string(),
  description: z.string().optional(),
  tags: z.tuple([z.string()]),
  security: z.array(z.unknown()).optional(),
  parameters: z.array(
    z.object({ name: z.string(), in: z.string(), required: z.boolean(), schema }),
  ),
  requestBody: message.optional(),
  responses: z.record(z.string(), message),
});

/** As much of OpenAPI as the page shows. */
const openApiDocument = z.object({
  paths: z.record(z.string(), z.record(z.string(), described)),
  components: z.object({ responses: z.object({ Problem: message }) }),
});

export interface Operation {
  method: string;
  path: string;
  tag: string;
  summary: string;
  description?: string;
  isPublic: boolean;
  parameters: Field[];
  body: Field[];
  /** Left out when it is not JSON. */
  reply?: Field[];
  curl: string;
}

export function summaryOf({ method, path, summary }: Operation): string {
  return (language.value === 'zh' && chineseSummaryOf(method, path)) || summary;
}

function schemaIn(from?: z.infer<typeof message>): Schema | undefined {
  return Object.values(from?.content ?? {})[0]?.schema;
}

function operationOf(
  method: string,
  path: string,
  origin: string,
  { summary, description, tags: [tag], security, parameters, ...rest }: z.infer<typeof described>,
): Operation {
  const [body, reply] = [schemaIn(rest.requestBody), schemaIn(rest.responses['200'])];
  const isPublic = security?.length === 0;
  const query = parameters
    .filter((parameter) => parameter.in === 'query' && parameter.required)
    .map(({ name }) => `${name}=${name.toUpperCase()}`);
  const address = origin + path.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());
  const curl = [
    'curl',
    method !== 'GET' && `-X ${method}`,
    `'${query.length > 0 ? `${address}?${query.join('&')}` : address}'`,
    !isPublic && '-H "Authorization: Bearer $TOKEN"',
    body && `--json '${JSON.stringify(sampleOf(body))}'`,
  ];
  return {
    method,
    path,
    tag,
    summary,
    description,
    isPublic,
    parameters: parameters.map((one) => fieldOf(one.name, one.schema, one.required)),
    body: body ? fieldsOf(body) : [],
    reply: reply && fieldsOf(reply),
    curl: curl.filter(Boolean).join(' '),
  };
}

export function readReference(
  document: unknown,
  origin: string,
): { operations: Operation[]; problem: Field[] } {
  const { paths, components } = openApiDocument.parse(document);
  return {
    operations: Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, one]) =>
        operationOf(method.toUpperCase(), path, origin, one),
      ),
    ),
    problem: fieldsOf(schemaIn(components.responses.Problem) ?? {}),
  };
}
