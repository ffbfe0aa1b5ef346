// Paged lists. The server prepares the next page while this one is parsed.

import { messageOf } from "../lib/errors.ts";
import { JsonStructureError } from "../lib/input/json-splitter.ts";
import { ApiError } from "./api-error.ts";
import { type Body, type Connection, eachChunk } from "./connection.ts";
import { type ApiResource, resourcePath } from "./discovery.ts";
import { collectionPath, type Kind } from "./kinds.ts";
import { type PageReader, pageReader, readPage } from "./page.ts";

export interface Selection {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface ListQuery extends Selection {
  metadataOnly?: boolean;
  /** From the API server's cache, which may trail by a moment. Without it, a selector can make the server decode every object. */
  cached?: boolean;
}

const PAGE_SIZE = "500";
/** A page of objects as large as the API server takes has over 500 MB. */
const MAX_HELD_BYTES = 6 * 2 ** 20;
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

const pathOf = (kind: Kind | ApiResource, namespace?: string) =>
  typeof kind === "string" ? collectionPath(kind, namespace) : resourcePath(kind, namespace);

export function queryPath(
  kind: Kind | ApiResource,
  selection: Selection,
  parameters: Record<string, string | undefined>,
): string {
  const { namespace, labelSelector, fieldSelector } = selection;
  const given = Object.entries({ labelSelector, fieldSelector, ...parameters }).filter(
    (entry): entry is [string, string] => Boolean(entry[1]),
  );
  return `${pathOf(kind, namespace)}?${new URLSearchParams(given)}`;
}

/** Built-in kinds name the next page before their items. */
const NEXT_PAGE = /^\{[^{]*"metadata":\{[^{}]*"continue":"([^"\\]+)"/;

/** Calls `visit` for each object, and returns the list's resourceVersion. It throws unless the list was whole. */
export async function visitList<T>(
  connection: Connection,
  kind: Kind | ApiResource,
  query: ListQuery,
  visit: (object: T) => void,
): Promise<string> {
  const abandon = new AbortController();
  const headers = query.metadataOnly ? { accept: METADATA_ONLY } : undefined;

  function requestPage(token?: string): Promise<Body> {
    const path = queryPath(kind, query, {
      limit: PAGE_SIZE,
      continue: token,
      resourceVersion: query.cached && !token ? "0" : undefined,
    });
    const page = connection.stream({ path, headers, signal: abandon.signal });
    page.catch(() => {});
    return page;
  }

  let next: Promise<Body> | undefined = requestPage();
  try {
    let resourceVersion = "";
    // One buffer serves all pages: the garbage collector is slow to free big ones.
    let buffer = Buffer.alloc(0);
    while (next) {
      const page: Body = await next;
      let length = 0;
      let streamed: PageReader | undefined;
      next = undefined;
      await eachChunk(page, (chunk) => {
        const token = length === 0 && NEXT_PAGE.exec(chunk.toString("latin1", 0, 4096))?.[1];
        if (token) next = requestPage(token);
        if (!streamed && length + chunk.length > MAX_HELD_BYTES) {
          streamed = pageReader(visit);
          streamed.push(buffer.subarray(0, length));
        }
        if (streamed) return streamed.push(chunk);
        if (length + chunk.length > buffer.length)
          buffer = Buffer.concat([buffer.subarray(0, length)], 2 * (length + chunk.length));
        length += chunk.copy(buffer, length);
      });
      const metadata = streamed?.end() ?? readPage(buffer.subarray(0, length), visit);
      if (metadata.continue) next ??= requestPage(metadata.continue);
      resourceVersion = metadata.resourceVersion ?? "";
    }
    return resourceVersion;
  } catch (error) {
    abandon.abort();
    if (!(error instanceof JsonStructureError || error instanceof SyntaxError)) throw error;
    throw new ApiError(0, `GET ${pathOf(kind, query.namespace)}: the answer is broken: ${messageOf(error)}`);
  }
}

/** What `kubectl get -o wide` shows of each object, by column. It is small whatever the objects hold. */
export async function readTable(
  connection: Connection,
  kind: Kind,
  selection: Selection,
): Promise<Record<string, unknown>[]> {
  const { columnDefinitions, rows } = await connection.json<{
    columnDefinitions: { name: string }[];
    rows: { cells: unknown[] }[] | null;
  }>({
    path: queryPath(kind, selection, { includeObject: "None", resourceVersion: "0" }),
    headers: { accept: "application/json;as=Table;g=meta.k8s.io;v=v1" },
  });
  return (rows ?? []).map(({ cells }) =>
    Object.fromEntries(columnDefinitions.map(({ name }, index) => [name, cells[index]])),
  );
}
