import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { codeOf, messageOf, UserError } from "../errors.ts";

/** Windows PowerShell writes UTF-16. Without a byte order mark, the zero half of the first character gives it away. */
export function utf16Of(start: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

/** Text that is not UTF-8 comes from an editor that saves in the Windows code page. */
export function decodeBytes(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : new TextDecoder("windows-1252").decode(bytes);
}

export function decodeText(bytes: Buffer): string {
  const utf16 = utf16Of(bytes);
  return (utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytes(bytes)).replace(/^\ufeff+/, "");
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
  try {
    if (statSync(path).size <= maxMiB * 2 ** 20) return decodeText(readFileSync(path));
  } catch (error) {
    throw unreadable(path, error);
  }
  throw new UserError(`${path}: the file is larger than the limit of ${maxMiB} MiB. Check that it is the right one.`);
}
