import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { notText } from "../../../lib/input/text.ts";

// Makes any saved manifest a stream of plain UTF-8.

/** As kubectl does, it goes by the byte order mark, and takes a byte that is not UTF-8 as an unknown character. */
export async function* asUtf8(chunks: AsyncIterable<Buffer>, origin: string): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = getBOMEncoding(chunk);
      decoder = encoding?.startsWith("utf-16") ? new TextDecoder(encoding) : null;
      if (!decoder && chunk.subarray(0, 2).includes(0)) throw notText(origin);
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

export function lineBreaksOf(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString("latin1").replace(/[^\n]+/g, ""));
}
