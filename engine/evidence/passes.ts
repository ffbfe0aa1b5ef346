// Lets any number of rules share one pass over each kind.

import type { KubeObject } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import type { Kind } from "../../kube/kinds.ts";
import { NoEvidence } from "../checks/check.ts";
import type { Source } from "./source.ts";

export interface Interest {
  visit(object: KubeObject): void;
  metadataOnly: boolean;
  /** All namespaces if undefined. */
  namespaces?: string[];
}

interface Reader extends Interest {
  resolve(): void;
  reject(error: unknown): void;
}

/** A list of one kind could not be read to its end. */
export class UnreadableList extends Error {
  readonly kind: Kind;

  constructor(kind: Kind, cause: unknown) {
    super(`${kind} list`, { cause });
    this.kind = kind;
  }
}

export type Subscribe = (kind: Kind, interest: Interest) => Promise<void>;

/**
 * `prepare` runs before a pass starts. Interests that arrive while it runs still join that pass.
 * `see` gets each object first, with the one before it in the same pass.
 */
export function sharedPasses(
  source: Source,
  prepare: (kind: Kind) => Promise<unknown>,
  see: (kind: Kind, object: KubeObject, before?: KubeObject) => void,
): Subscribe {
  const waiting = new Map<Kind, Set<Reader>>();

  async function runPass(kind: Kind, readers: Set<Reader>): Promise<void> {
    await new Promise(setImmediate);
    await prepare(kind);
    // Rules that waited for the same as `prepare` get their turn to join.
    await new Promise(setImmediate);
    waiting.delete(kind);

    let before: KubeObject | undefined;
    function feed(object: KubeObject): void {
      see(kind, object, before);
      before = object;
      for (const reader of readers) {
        if (reader.namespaces && !reader.namespaces.includes(object.metadata.namespace ?? "")) continue;
        try {
          reader.visit(object);
        } catch (error) {
          // One rule's failure must not cost the others their evidence.
          readers.delete(reader);
          reader.reject(error);
        }
      }
    }

    const all = [...readers];
    const metadataOnly = all.every((reader) => reader.metadataOnly);
    const scopes = all.every((reader) => reader.namespaces)
      ? new Set(all.flatMap((reader) => reader.namespaces))
      : [undefined];
    try {
      for (const namespace of scopes) await source.list(kind, { namespace, metadataOnly }, feed);
      for (const reader of readers) reader.resolve();
    } catch (error) {
      for (const reader of readers)
        reader.reject(error instanceof NoEvidence ? error : new UnreadableList(kind, error));
    }
  }

  return (kind, interest) =>
    new Promise((resolve, reject) => {
      const readers = waiting.get(kind) ?? new Set();
      readers.add({ ...interest, resolve, reject });
      if (waiting.has(kind)) return;
      waiting.set(kind, readers);
      void runPass(kind, readers);
    });
}

export function isForbidden(error: unknown): boolean {
  return hasStatus(error instanceof UnreadableList ? error.cause : error, 403);
}
