import * as z from 'zod';
import { endpoint } from './endpoint';

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/api/v1/openapi.json',
  summary: 'This API as an OpenAPI 3.1 document.',
  access: 'glance',
  reply: z.looseObject({ openapi: z.string() }),
});
