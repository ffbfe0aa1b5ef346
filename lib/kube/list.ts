// Paged lists, read as a stream: each object can be dropped before the next one is parsed.
import { messageOf } from "../errors.ts";
import { JsonSplitter, JsonStructureError } from "../input/json-splitter.ts";
import { ApiError } from "./api-error.ts";
import type { Connection } from "./connection.ts";
import { collectionPath, type Kind } from "./kinds.ts";

export interface Selection {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface ListQuery extends Selection {
  metadataOnly?: boolean;
  /** Takes the API server's cache, which may trail by a moment, instead of a read from etcd. */
  cached?: boolean;
}

const PAGE_SIZE = "500";
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

export function queryPath(kind: Kind, selection: Selection, parameters: Record<string, string | undefined>): string {
  const { namespace, labelSelector, fieldSelector } = selection;
  const given = Object.entries({ labelSelector, fieldSelector, ...parameters }).filter(
    (entry): entry is [string, string] => Boolean(entry[1]),
  );
  return `${collectionPath(kind, namespace)}?${new URLSearchParams(given)}`;
}

interface Envelope {
  metadata?: { continue?: string; resourceVersion?: string };
  items?: unknown;
}

/** Calls `visit` for each object, and returns the list's resourceVersion. It throws unless the list was whole. */
export async function visitList<T>(
  connection: Connection,
  kind: Kind,
  query: ListQuery,
  visit: (object: T) => void,
): Promise<string> {
  const abandon = new AbortController();
  const headers = query.metadataOnly ? { accept: METADATA_ONLY } : undefined;

  function requestPage(token?: string): Promise<AsyncIterable<Buffer>> {
    const resourceVersion = query.cached && !token ? "0" : undefined;
    const path = queryPath(kind, query, { limit: PAGE_SIZE, continue: token, resourceVersion });
    const page = connection.stream({ path, headers, signal: abandon.signal });
    page.catch(() => {});
    return page;
  }

  let next: Promise<AsyncIterable<Buffer>> | undefined = requestPage();
  let envelope: Envelope | undefined;
  const follow = ({ metadata }: Envelope) => {
    if (metadata?.continue) next ??= requestPage(metadata.continue);
  };
  const splitter = new JsonSplitter({
    // Built-in kinds name the next page before their items, so the server prepares it while we read this one.
    head: (bytes) => follow(JSON.parse(`${bytes}]}`)),
    item: (bytes) => visit(JSON.parse(bytes.toString())),
    document(bytes) {
      envelope = JSON.parse(bytes.toString()) as Envelope;
      follow(envelope);
    },
  });

  try {
    let resourceVersion = "";
    while (next) {
      const page: AsyncIterable<Buffer> = await next;
      next = envelope = undefined;
      for await (const chunk of page) splitter.push(chunk);
      splitter.end();
      const whole = envelope as Envelope | undefined;
      if (!whole?.metadata || whole.items === undefined) throw new JsonStructureError("it is not a list", 1);
      resourceVersion = whole.metadata.resourceVersion ?? "";
    }
    return resourceVersion;
  } catch (error) {
    abandon.abort();
    if (!(error instanceof JsonStructureError || error instanceof SyntaxError)) throw error;
    throw new ApiError(0, `GET ${collectionPath(kind, query.namespace)}: the answer is broken: ${messageOf(error)}`);
  }
}
