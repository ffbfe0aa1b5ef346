import { isRecord } from "../../../lib/input/record.ts";

// Cuts JSON or YAML into documents and the items of lists, each with its line, without holding a big list whole.

import { StringDecoder } from "node:string_decoder";
import { messageOf, UserError } from "../../../lib/errors.ts";
import { JsonSplitter, JsonStructureError, MAX_OBJECT_MIB } from "../../../lib/input/json-splitter.ts";
import { MAX_DEPTH } from "../../../lib/input/yaml.ts";
import { lineBreaksOf } from "./bytes.ts";
import { parseManifestYaml } from "./manifest-yaml.ts";

export interface Parts {
  item(value: unknown, line: number): void;
  /** Comes after its items, and without them. */
  document(value: unknown, line: number): void;
}

interface Reader {
  push(chunk: Buffer): void;
  end(): void;
}

function jsonReader(origin: string, parts: Parts, onEnd?: (offset: number) => void): Reader {
  const broken = (line: number, cause: string) =>
    new UserError(`${origin}:${line}: not valid JSON: ${cause}. Correct it, or save the file again.`);
  function parse(bytes: Buffer, line: number): unknown {
    const text = bytes.toString();
    try {
      return JSON.parse(text);
    } catch (error) {
      const [, cause = "an unexpected character", position = "0"] =
        /^([^"]*) in JSON at position (\d+)/.exec(messageOf(error)) ?? [];
      throw broken(line + text.slice(0, Number(position)).split("\n").length - 1, cause);
    }
  }
  let openArrayLine = 0;
  const splitter = new JsonSplitter(
    {
      item: (bytes, line) => parts.item(parse(bytes, line), line),
      document(bytes, line, end) {
        const value = parse(bytes, line);
        // The splitter does not know a key that is written with escapes.
        if (isRecord(value) && Array.isArray(value.items))
          for (const item of value.items.splice(0)) parts.item(item, line);
        parts.document(value, line);
        onEnd?.(end);
      },
      // A bare array, separators, and the byte order marks of files that were joined.
      between(chunk, offset, line) {
        const character = chunk.toString("latin1", offset, offset + 1);
        if (!"[],-\xef\xbb\xbf".includes(character)) throw broken(line, "an object should start here");
        if ("[]".includes(character)) openArrayLine = character === "[" ? line : 0;
        return offset + 1;
      },
    },
    MAX_DEPTH,
  );
  function guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      throw error instanceof JsonStructureError ? broken(error.line, error.message) : error;
    }
  }
  return {
    push: (chunk) => guarded(() => splitter.push(chunk)),
    end() {
      guarded(() => splitter.end());
      if (openArrayLine) throw broken(openArrayLine, "the array is cut off");
    },
  };
}

/** Past this, a list is parsed item by item, and an alias can no longer refer to another item. */
const WHOLE_LIST_LENGTH = 2 ** 20;

function yamlReader(origin: string, parts: Parts): Reader {
  const decoder = new StringDecoder();
  const parse = (lines: string[], line: number) => parseManifestYaml(lines.join("\n"), origin, line);
  let rest = "";
  let lineNumber = 0;
  let length = 0;
  let document = {
    start: 1,
    firstContent: 0,
    lines: [] as string[],
    items: [] as { line: number; index: number }[],
    indent: undefined as number | undefined,
    inItems: false,
  };

  function flushItems(): void {
    const { items, lines } = document;
    for (const [position, { line, index }] of items.entries())
      for (const item of parse(lines.slice(index, items[position + 1]?.index), line).flat()) parts.item(item, line);
    lines.length = items[0]?.index ?? lines.length;
    document.items = [];
    length = 0;
  }
  let isSplit = false;

  function endDocument(): void {
    if (isSplit && document.inItems) flushItems();
    for (const value of parse(document.lines, document.start)) {
      const items = isRecord(value) ? value.items : undefined;
      if (Array.isArray(items))
        for (const [index, item] of items.splice(0).entries())
          parts.item(item, document.items[index]?.line ?? document.firstContent);
      parts.document(isSplit && isRecord(value) ? { ...value, items: [] } : value, document.firstContent);
    }
    document = { start: lineNumber, firstContent: 0, lines: [], items: [], indent: undefined, inItems: false };
    isSplit = false;
    length = 0;
  }

  function take(line: string): void {
    lineNumber++;
    if (/^---(\s|$)/.test(line) && document.firstContent) endDocument();
    const indent = line.search(/\S/);
    if (indent >= 0 && line[indent] !== "#" && !/^(---\s*(#|$)|%)/.test(line)) {
      document.firstContent ||= lineNumber;
      if (document.inItems) {
        document.indent ??= indent;
        const startsItem = indent === document.indent && /^-(\s|$)/.test(line.slice(indent, indent + 2));
        isSplit ||= startsItem && length > WHOLE_LIST_LENGTH;
        if (isSplit && (startsItem || indent === 0)) flushItems();
        if (startsItem) document.items.push({ line: lineNumber, index: document.lines.length });
        else if (indent === 0) document.inItems = false;
      } else document.inItems = /^items:\s*(#.*)?$/.test(line);
    }
    document.lines.push(line);
    length += line.length;
  }

  function takeText(text: string, isLast: boolean): void {
    // kubectl knows Unicode's line breaks. A carriage return at the end may be half of a line break.
    const lines = (rest + text).split(isLast ? /\r\n?|[\n\x85\u2028\u2029]/ : /\r\n|\r(?!$)|[\n\x85\u2028\u2029]/);
    rest = isLast ? "" : (lines.pop() ?? "");
    for (const line of lines)
      take(
        line
          .replace(/^\ufeff+/, "")
          .replaceAll("\x1a", "")
          .replace(/^---#/, "--- #"),
      );
    if (length + rest.length > MAX_OBJECT_MIB * 2 ** 20)
      throw new UserError(
        `${origin}:${document.start}: one object is larger than the limit of ${MAX_OBJECT_MIB} MiB. Check that the file is a manifest.`,
      );
  }
  return {
    push: (chunk) => takeText(decoder.write(chunk), false),
    end() {
      takeText(decoder.end(), true);
      endDocument();
    },
  };
}

function readWhole(reader: Reader, bytes: Buffer): void {
  reader.push(bytes);
  reader.end();
}

/** kubectl goes on in YAML if the first or the second document is not JSON. */
function readJsonOrYaml(bytes: Buffer, origin: string, parts: Parts): void {
  const calls = [] as [keyof Parts, unknown, number][];
  const ends = [] as number[];
  const held: Parts = {
    item: (...part) => calls.push(["item", ...part]),
    document: (...part) => calls.push(["document", ...part]),
  };
  try {
    readWhole(
      jsonReader(origin, held, (end) => ends.push(end)),
      bytes,
    );
  } catch (error) {
    const [end = 0, second] = ends;
    if (second) throw error;
    calls.length = calls.findIndex(([part]) => part === "document") + 1;
    try {
      readWhole(yamlReader(origin, held), Buffer.concat([lineBreaksOf(bytes.subarray(0, end)), bytes.subarray(end)]));
    } catch (asYaml) {
      throw /^\s*(\[\s*)?\{\s*"/.test(bytes.toString("utf8", end, end + 100)) ? error : asYaml;
    }
  }
  for (const [part, value, line] of calls) parts[part](value, line);
}

/** A longer input that starts like JSON must be JSON throughout, since it is not held. */
const HELD_BYTES = 4 * 2 ** 20;

/** `chunks` are UTF-8. */
export async function readDocuments(chunks: AsyncIterable<Buffer>, origin: string, parts: Parts): Promise<void> {
  let reader: Reader | undefined;
  const held = [] as Buffer[];
  let length = 0;
  const isJson = (bytes: Buffer) => /^\s*(\[\s*)?\{\s*["}]/.test(bytes.toString("utf8", 0, 4096));
  for await (const chunk of chunks) {
    if (reader) {
      reader.push(chunk);
      continue;
    }
    held.push(chunk);
    length += chunk.length;
    if (length < HELD_BYTES) continue;
    const start = Buffer.concat(held.splice(0));
    reader = (isJson(start) ? jsonReader : yamlReader)(origin, parts);
    reader.push(start);
  }
  const bytes = Buffer.concat(held);
  if (reader) reader.end();
  else if (isJson(bytes)) readJsonOrYaml(bytes, origin, parts);
  else readWhole(yamlReader(origin, parts), bytes);
}
