import { detect } from 'jschardet';
import { peek } from './peek';
import { UnreadableFile } from './rows';

const SAMPLE_BYTES = 200_000;
const ENCODINGS = ['utf-8', 'utf-16', 'gb18030', 'big5'];

export async function* decodeText(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const { head, whole } = await peek(bytes, SAMPLE_BYTES);
  const { encoding } = detect(Buffer.concat(head), { detectEncodings: ENCODINGS });
  const decoder = new TextDecoder(encoding ?? 'utf-8', { fatal: true });
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new UnreadableFile(`it has bytes that are not ${decoder.encoding}: save it as UTF-8`, {
        code: 'bad-encoding',
      });
    }
  };
  for await (const chunk of whole) yield decode(chunk);
  yield decode();
}
