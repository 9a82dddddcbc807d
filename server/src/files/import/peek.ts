/** The first chunks of a stream, `length` or more in all, and the whole stream still to be read. */
export async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk>,
  length: number,
): Promise<{ head: Chunk[]; whole: AsyncIterable<Chunk> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let seen = 0; seen < length;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    seen += next.value.length;
  }
  async function* whole(): AsyncGenerator<Chunk> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, whole: whole() };
}
