import { refuseIfTooLarge } from '../extract/limits';

/** Sitemaps come as `.gz` files, which no HTTP client unpacks. Other bytes are left as they are. */
export async function unpacked(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      refuseIfTooLarge((size += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream.pipeThrough(limit)).arrayBuffer());
}
