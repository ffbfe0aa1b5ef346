import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { codeOf, messageOf, UserError } from "../errors.ts";

export function notText(origin: string): UserError {
  return new UserError(`${origin}: it is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.`);
}

export function decodeText(bytes: Uint8Array, origin: string): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text.replace(/^\ufeff+/, "");
  } catch {
    // The decoder does not say which byte it was.
  }
  throw notText(origin);
}

export function unreadable(path: string, error: unknown): UserError {
  const causes: Record<string, string> = {
    ENOENT: "there is no such file. Check the path",
    EISDIR: "this is a folder. Name a file",
    EACCES: "permission denied. Make it readable for this user",
  };
  return new UserError(`${path}: ${causes[codeOf(error) ?? ""] ?? messageOf(error)}.`);
}

export function readTextFile(path: string, maxMiB: number): string {
  return decodeText(readLimited(path, maxMiB), path);
}

export function tooLarge(origin: string, maxMiB: number): UserError {
  return new UserError(
    `${origin}: the file is larger than the limit of ${maxMiB} MiB. Check that it is the right one.`,
  );
}

/** A pipe or a device does not tell its size, so what is read is counted too. */
export function readLimited(path: string, maxMiB: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const stats = fstatSync(file);
    if (stats.size > maxMiB * 2 ** 20) throw tooLarge(path, maxMiB);
    if (stats.isFile() && stats.size > 0) return readFileSync(file);
    // Only the pages that are written to take memory.
    const bytes = Buffer.allocUnsafe(maxMiB * 2 ** 20 + 1);
    for (let length = 0; length < bytes.length; ) {
      const count = readSync(file, bytes, length, bytes.length - length, null);
      if (count === 0) return bytes.subarray(0, length);
      length += count;
    }
    throw tooLarge(path, maxMiB);
  } catch (error) {
    throw error instanceof UserError ? error : unreadable(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
