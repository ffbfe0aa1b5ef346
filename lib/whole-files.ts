// Writes files and folders so that a full disk or a Ctrl-C leaves the old or the new one, and no draft.

import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";
import writeFileAtomic from "write-file-atomic";
import { codeOf, messageOf, UserError } from "./errors.ts";

export const PRIVATE_FILE: number = 0o600;
export const PRIVATE_FOLDER: number = 0o700;

/** These name what the shell has opened. Even if that is a file, the shell would not see one that replaced it. */
const DESCRIPTOR = /^\/dev\/(stdout|stderr|fd\/\d+)$|^\/proc\/[^/]+\/fd\/\d+$/;

export function unwritable(path: string, error: unknown): UserError {
  const isFull = ["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error) ?? "");
  const wayOut = isFull ? "Make room, and run the command again" : "Check the path, and that this user may write there";
  return new UserError(`${path} cannot be written: ${messageOf(error).split(",")[0]}. ${wayOut}.`);
}

/** A device, a pipe or whatever else is there and is no plain file. */
export function isWrittenThrough(path: string): boolean {
  return DESCRIPTOR.test(resolve(path)) || (existsSync(path) && !statSync(path).isFile());
}

/** Unlike `realpath`, it also follows a link to a file that is not there yet. */
function behindLinks(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** A large text can come in pieces, so that it is never in memory whole. */
export type Content = string | Buffer | Generator<string>;

const PIECE_LENGTH = 2 ** 20;

/** A long text is cut up too, since writing it takes a copy. */
export function* piecesOf(content: Content): Generator<string | Buffer> {
  if (Buffer.isBuffer(content)) yield content;
  else if (typeof content !== "string") yield* content;
  else
    for (let start = 0, end = PIECE_LENGTH; start < content.length; start = end, end += PIECE_LENGTH) {
      if ((content.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      yield content.slice(start, end);
    }
}

function append(path: string, content: Content): void {
  const file = openSync(path, "a");
  try {
    for (const piece of piecesOf(content)) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

function replaceFile(path: string, content: Content): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? PRIVATE_FILE;
  // The library listens for signals only while it writes, and Node hands them over later, so a Ctrl-C would be lost.
  const stopListening = onExit(() => {});
  setImmediate(() => setImmediate(stopListening));
  // The library's own write takes no notice if the disk had room for only a part. `writeFileSync` does.
  writeFileAtomic.sync(behindLinks(path), "", { mode, tmpfileCreated: (draft) => append(draft, content) });
}

/** A file keeps its mode, its owner and the links to it. Only its owner can read a new one. */
export function writeWholeFile(path: string, content: Content): void {
  try {
    if (isWrittenThrough(path)) append(path, content);
    else replaceFile(path, content);
  } catch (error) {
    throw unwritable(path, error);
  }
}

/**
 * `fill` writes into a draft, whose entries move into `dir` once it is done. The draft lies inside `dir`,
 * which can be a mount point, and so cannot be replaced.
 */
export async function writeWholeFolder<T>(dir: string, fill: (draft: string) => Promise<T>): Promise<T> {
  let discard = () => {};
  const stopListening = onExit(() => discard());
  try {
    const isNew = mkdirSync(dir, { recursive: true, mode: PRIVATE_FOLDER }) !== undefined;
    if (readdirSync(dir).length) throw new UserError(`${dir} is not empty. Name a new folder.`);
    const draft = mkdtempSync(join(dir, "unfinished-"));
    const moved: string[] = [];
    discard = () => {
      // Threads may still write into the draft. Under another name they do not find it.
      renameSync(draft, `${draft}-`);
      for (const path of [`${draft}-`, ...moved]) rmSync(path, { recursive: true, force: true });
      if (isNew) rmdirSync(dir);
    };
    const result = await fill(draft);
    for (const name of readdirSync(draft)) {
      renameSync(join(draft, name), join(dir, name));
      moved.push(join(dir, name));
    }
    rmdirSync(draft);
    return result;
  } catch (error) {
    discard();
    throw codeOf(error) ? unwritable(dir, error) : error;
  } finally {
    stopListening();
  }
}
