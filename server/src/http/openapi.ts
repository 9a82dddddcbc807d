import { ROLES_WITH_ACCESS, type Endpoint, type ReplyOf } from '@newsvane/shared/api/endpoint';
import { rowSchemas } from '@newsvane/shared/api/fields';
import { getOpenApi } from '@newsvane/shared/api/openapi';
import { problemDocument } from '@newsvane/shared/api/problem';
import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { route, type Route } from './route';

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      const row = rowSchemas.get(zodSchema);
      if (row) Object.assign(jsonSchema, jsonSchemaOf(row, io));
    },
  });
  return described;
}

function parametersOf(schema: z.ZodObject | undefined, place: 'path' | 'query'): object[] {
  return Object.entries<z.ZodType>(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !field.safeParse(undefined).success,
    schema: jsonSchemaOf(field, 'input'),
  }));
}

function operationOf({ summary, path, access, params, query, body, reply }: Endpoint): object {
  const json = (schema: z.ZodType, io: 'input' | 'output'): object => ({
    'application/json': { schema: jsonSchemaOf(schema, io) },
  });
  const success = reply
    ? { 200: { description: 'Done', content: json(reply, 'output') } }
    : { '2XX': { description: 'Done: an empty reply, or the file that was asked for' } };
  return {
    summary,
    tags: [path.replace('/api/v1', '').split('/')[1]],
    ...(access === 'public'
      ? { security: [] }
      : { description: `Roles: ${ROLES_WITH_ACCESS[access].join(', ')}.` }),
    parameters: [...parametersOf(params, 'path'), ...parametersOf(query, 'query')],
    requestBody: body && { required: true, content: json(body, 'input') },
    responses: { ...success, default: { $ref: '#/components/responses/Problem' } },
  };
}

function openApiOf(endpoints: readonly Endpoint[]): ReplyOf<typeof getOpenApi> {
  const paths: Record<string, Record<string, object>> = {};
  for (const described of endpoints) {
    const operations = (paths[described.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[described.method.toLowerCase()] = operationOf(described);
  }
  const problem = {
    'application/problem+json': { schema: jsonSchemaOf(problemDocument, 'output') },
  };
  return {
    openapi: '3.1.0',
    info: { title: 'Newsvane', version: manifest.version },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Problem: { description: 'An RFC 9457 problem document', content: problem } },
    },
  };
}

/** Describes the routes from the same schemas that validate them. */
export function openApiRoute(routes: readonly Route[]): Route {
  const endpoints = [...routes.map(({ endpoint }) => endpoint), getOpenApi];
  return route(getOpenApi, () => openApiOf(endpoints));
}
