import type { Pod } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { isRecord } from "../../../lib/input/record.ts";
import { asUtf8 } from "./bytes.ts";
import { readDocuments } from "./documents.ts";
import { followDump } from "./dump.ts";
import { type Admitted, isKnownKind } from "./objects.ts";
import { Spool } from "./spool.ts";

// Reads the objects of one input.

export interface Input {
  chunks: AsyncIterable<Buffer>;
  origin: string;
  /** The user named it, so all of it must be Kubernetes. */
  isNamed: boolean;
  /** An object that is not valid is an error, as in a named input, and is not set aside. */
  isStrict?: boolean;
}

type Written = Record<string, unknown>;

export interface Visitor {
  object(written: Written, line: number): Admitted | undefined;
  /** A typed list, which is evidence even if it is empty. */
  list(kind: string): void;
}

const looksLikeObject = (value: unknown): value is Written =>
  isRecord(value) &&
  (("apiVersion" in value && "kind" in value) ||
    (("apiVersion" in value || isKnownKind(value.kind)) &&
      ("metadata" in value || "spec" in value || "items" in value)));

/** Returns whether the input held anything of Kubernetes. */
export async function readObjects({ chunks, origin, isNamed }: Input, visitor: Visitor): Promise<boolean> {
  // The items of a typed list have no kind, and the list may name it only after them.
  const lists: { kind: string; apiVersion: unknown; untyped: Spool<[unknown, number]> }[] = [];
  let untyped = new Spool<[unknown, number]>();
  let found = false;
  const dump = followDump(origin, isNamed);

  function add(written: unknown, line: number): void {
    found = true;
    if (!isRecord(written)) throw new UserError(`${origin}:${line}: this is not a Kubernetes object. Remove it.`);
    if (Array.isArray(written.items)) for (const item of written.items) add(item, line);
    else {
      const { kind, object } = visitor.object(written, line) ?? {};
      if (kind === "Pod") dump.sawPod(object as Pod);
    }
  }

  await readDocuments(dump.withoutLogs(asUtf8(chunks, origin)), origin, {
    item: (item, line) => (looksLikeObject(item) && item.kind ? add(item, line) : untyped.add([item, line])),
    document(document, line) {
      const items = untyped;
      untyped = new Spool();
      dump.sawDocument(isRecord(document) && document.kind);
      // To kubectl, whatever has a kind and items is a list.
      if (
        isRecord(document) &&
        typeof document.kind === "string" &&
        "items" in document &&
        (document.kind.endsWith("List") || (document.apiVersion && document.items))
      ) {
        if (isRecord(document.metadata) && document.metadata.continue)
          throw new UserError(`${origin}:${line}: this is one page of a longer list. Save the whole list.`);
        if (document.items !== null && !Array.isArray(document.items))
          throw new UserError(`${origin}:${line}: items: must be a list. Correct it.`);
        if (document.spec) add({ ...document, items: undefined }, line);
        if (isNamed || document.apiVersion)
          lists.push({ kind: document.kind.replace(/List$/, ""), apiVersion: document.apiVersion, untyped: items });
      } else if (Array.isArray(document) && document.some(looksLikeObject))
        for (const item of document.filter((one) => isNamed || looksLikeObject(one))) add(item, line);
      else if (looksLikeObject(document) && !document.items) add(document, line);
      else if (isNamed || looksLikeObject(document))
        throw new UserError(
          `${origin}:${line}: this is not a Kubernetes object or list: it needs apiVersion and kind. Is the file whole?`,
        );
    },
  });
  for (const { kind, apiVersion, untyped } of lists) {
    if (kind) visitor.list(kind);
    await untyped.each(([item, line]) =>
      add(isRecord(item) ? { apiVersion, ...item, kind: item.kind || kind || undefined } : item, line),
    );
  }
  dump.end();
  return found || lists.length > 0;
}

/** Whether a text that cannot be read may still be one that kubectl applies, however its keys are spelt. */
export function looksLikeManifest(text: string): boolean {
  const plain = text
    .replace(/\\\r?\n\s*/g, "")
    .replace(/\\(?:x|u00|U000000)([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return (
    /!!binary|2002:binary/.test(plain) || (/\bapiVersion\b/.test(plain) && /\b(kind|metadata|items)\b/.test(plain))
  );
}
