import { parseQuery } from '@newsvane/shared/query/parse';
import { QueryError } from '@newsvane/shared/query/query';

/** Why a query cannot be read, if it cannot. */
export function faultOf(query: string): QueryError | undefined {
  try {
    parseQuery(query);
    return undefined;
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}
