// One HTTPS server that stands for the API servers of many shoots, each known by its token and with its own objects.

import { randomUUID } from "node:crypto";
import { createServer } from "node:https";
import { ApiError } from "../kube/api-error.ts";
import { whole } from "../kube/client.ts";
import { readAll } from "../kube/connection.ts";
import { pluralOf, RESOURCES } from "../kube/kinds.ts";
import { issueCertificate } from "../lib/certificates.ts";
import { listen } from "../lib/listen.ts";
import { fakeKube } from "../test/support/fake-kube.ts";

const KINDS = new Map(Object.keys(RESOURCES).map((kind) => [pluralOf(kind), kind]));

export async function startStandInShoots(site, hosts) {
  const tls = await issueCertificate(["127.0.0.1", ...hosts], 1);
  const shoots = new Map();
  const requests = { watches: 0, others: 0 };

  function add(name) {
    const watchers = new Set();
    const history = [];
    const types = { create: "ADDED", delete: "DELETED" };
    const kube = fakeKube({
      onChange(verb, kind, object) {
        const event = {
          kind,
          line: `${JSON.stringify({ type: types[verb] ?? "MODIFIED", object: { ...object, metadata: { ...object.metadata, resourceVersion: `${history.length + 2}` } } })}\n`,
        };
        history.push(event);
        for (const watcher of watchers) watcher(event);
      },
    });
    // The fake's UIDs would repeat between shoots.
    const create = (kind, object) =>
      kube.create(kind, { ...object, metadata: { ...object.metadata, uid: randomUUID() } });
    shoots.set(name, { kube: { ...kube, create }, watchers, history });
    return shoots.get(name).kube;
  }

  function follow({ watchers, history }, kind, query, response) {
    const watcher = (event) => event.kind === kind && response.write(event.line);
    response.flushHeaders();
    history.slice(Number(query.resourceVersion) - 1).forEach(watcher);
    watchers.add(watcher);
    const timer = setTimeout(() => response.end(), query.timeoutSeconds * 1000);
    response.on("close", () => watchers.delete(watcher) && clearTimeout(timer));
  }

  async function answer({ kube, history }, { method, headers }, kind, ref, subresource, query, body) {
    if (method === "POST") return kube.create(kind, body);
    if (method === "PATCH") return kube.patch(kind, ref, body, subresource);
    if (method === "DELETE") return kube.delete(kind, { ...ref, ...body.preconditions }).then(() => ({}));
    if (ref.name) return (await kube.get(kind, ref)) ?? Promise.reject(new ApiError(404, "not found"));
    const selection = { ...query, namespace: ref.namespace };
    if (!headers.accept.includes("Table"))
      return { metadata: { resourceVersion: `${history.length + 1}` }, items: await kube.list(kind, selection, whole) };
    const rows = (await kube.table(kind, selection)).map((row) => ({ cells: Object.values(row) }));
    return { columnDefinitions: ["Name", "Created", "Schedule"].map((name) => ({ name })), rows };
  }

  const server = createServer({ ...tls, requestTimeout: 0, keepAliveTimeout: 90_000 }, async (request, response) => {
    const url = new URL(request.url, "https://shoot");
    const shoot = request.headers.authorization?.replace("Bearer token-of-", "");
    const [, namespace, plural, name, subresource] =
      /^\/(?:api|apis\/[^/]+)\/[^/]+(?:\/namespaces\/([^/]+)(?=\/))?\/([^/]+)(?:\/([^/]+))?(?:\/(.+))?$/.exec(
        url.pathname,
      ) ?? [];
    const kind = KINDS.get(plural);
    const query = Object.fromEntries(url.searchParams);
    requests[query.watch ? "watches" : "others"]++;
    if (/^\/(apis|version|readyz)$/.test(url.pathname))
      return void response.end('{"groups":[],"gitVersion":"v1.34.0"}');
    if (!kind || !shoots.has(shoot)) return void response.writeHead(kind ? 401 : 404).end("{}");
    if (query.watch) return follow(shoots.get(shoot), kind, query, response);
    const body = await readAll(request).catch(() => "");
    await answer(
      shoots.get(shoot),
      request,
      kind,
      { name, namespace },
      subresource,
      query,
      body.length && JSON.parse(body),
    ).then(
      (result) => response.end(JSON.stringify(result)),
      (error) => response.writeHead(error.status ?? 500).end(JSON.stringify({ message: error.message })),
    );
  });
  const port = await listen(server);
  site.onStop(() => server.close().closeAllConnections());
  return {
    add,
    requests,
    watches: () => [...shoots.values()].reduce((sum, { watchers }) => sum + watchers.size, 0),
    port,
    cluster: { server: `https://127.0.0.1:${port}`, "certificate-authority-data": btoa(tls.ca) },
  };
}
