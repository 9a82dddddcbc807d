import { expect, test } from 'vitest';
import { toFailure } from './failures';

test('a failure, which any viewer may read, quotes no address', () => {
  const error = new TypeError('Cannot fetch https://yunlan.example/feed?token=s3cret just now');
  expect(toFailure(error).message).toBe('Cannot fetch … just now');
});
