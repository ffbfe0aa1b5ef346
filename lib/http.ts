// The one way in which a request goes to another server.

import http from "node:http";
import https from "node:https";

/**
 * Gives the answer once its head is there. A 2xx counts only when the whole body has left, and no redirect is followed.
 * After `timeout` of silence it fails with the code ETIMEDOUT. With `discardsBody` the answer's body is not to be read.
 */
export function sendRequest(
  url: URL | string,
  { discardsBody, ...options }: http.RequestOptions & { discardsBody?: boolean },
  body?: Buffer | string,
): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (new URL(url).protocol === "https:" ? https : http).request(url, options);
    const sent = new Promise((done) => request.on("finish", done));
    request.on("response", (answer) => {
      answer.on("error", () => {});
      if (discardsBody) answer.resume();
      if ((answer.statusCode ?? 0) < 300) void sent.then(() => resolve(answer));
      else resolve(answer);
    });
    request.on("timeout", () => request.destroy(silence()));
    request
      .on("error", reject)
      .on("close", () => setImmediate(reject, new Error("the connection closed")))
      .end(body);
  });
}

export function silence(): Error {
  return Object.assign(new Error("the server did not answer in time"), { code: "ETIMEDOUT" });
}

/** Undefined if there is more than `maxBytes`. */
export async function readAtMost(chunks: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer | undefined> {
  const all: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > maxBytes) return undefined;
    all.push(chunk);
  }
  return Buffer.concat(all);
}
