// A recording holds one request, all that the function read and wrote for it, and its answer.

import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import yaml from "js-yaml";
import * as v from "valibot";
import { loadApp } from "../../cli/pods/apps.ts";
import { admission } from "../../functions/admission/index.ts";
import { extension } from "../../functions/extension/index.ts";
import { shootAdmission } from "../../functions/extension/shoot-admission.ts";
import { landscapeSchema } from "../../install/landscape.ts";
import { ApiError } from "../../kube/api-error.ts";
import { jsonLog } from "../../lib/log.ts";
import { testSettings } from "../support/fake-kube.ts";

export const EXPORT_URL = "http://diki-export.diki-system.svc";
export const SETTINGS = testSettings({
  namespace: "diki-system",
  exportUrl: EXPORT_URL,
  maxJitterSeconds: 0,
  dikiVersions: [{ version: "v0.28.0" }],
  runner: { image: "diki-functions", serviceAccountName: "diki-runner" },
});
const LANDSCAPE = v.parse(landscapeSchema, { namespace: "own", name: "own", image: "ours:1", classes: ["shoot"] });

async function handlerOf(name, runtime) {
  if (name === "admission") return (request) => admission.fetch(request, runtime);
  if (name === "shoot-admission") return (request) => shootAdmission.fetch(request, LANDSCAPE);
  if (name === "extension") return (request) => extension.fetch(request, { ...runtime, settings: LANDSCAPE });
  return loadApp(name, runtime);
}

export async function invoke(
  { function: name, time, request: { method = "POST", path = "/", headers, body } },
  clusters,
) {
  const logged = [];
  const log = jsonLog((line) => logged.push(JSON.parse(line).msg));
  const handler = await handlerOf(name, { ...clusters, settings: SETTINGS, log, now: () => new Date(time) });
  const bytes = body && (headers?.["content-type"] === "application/gzip" ? gzipSync(body) : Buffer.from(body));
  const response = await handler(
    new Request(`http://localhost${path}`, {
      method,
      body: bytes,
      headers: { ...headers, "content-length": bytes?.length ?? 0 },
    }),
  );
  return { status: response.status, body: await response.text(), logged };
}

const unpacked = (unpack, text) => `${unpack(Buffer.from(text, "base64"))}`;

/** What a reviewer could not read is summed up. Two versions of zlib may also pack the same bytes differently. */
const SUMMARIES = {
  token: () => "(a token)",
  "ledger.json.gz": (text) => `(${unpacked(gunzipSync, text).length} characters)`,
  "report.json.gz": (text) => `(${unpacked(gunzipSync, text).length} characters)`,
  "data.yaml.br": (text) =>
    yaml.loadAll(unpacked(brotliDecompressSync, text)).map(({ kind, metadata }) => `${kind} ${metadata.name}`),
};

const copy = (value, summaries = {}) =>
  value &&
  JSON.parse(
    JSON.stringify(value, (key, inner) =>
      key === "managedFields"
        ? undefined
        : typeof inner === "string" && Object.hasOwn(summaries, key)
          ? summaries[key](inner)
          : inner,
    ),
  );

function clustersFrom(make) {
  const call = (cluster, method, [kind, ...args]) => ({
    call: `${cluster} ${method} ${kind}`,
    args: copy(args, SUMMARIES),
  });
  const side = (cluster) => ({
    ...Object.fromEntries(
      ["get", "table", "create", "patch", "delete"].map((method) => [
        method,
        (...args) => make(call(cluster, method, args), args),
      ]),
    ),
    list: async (kind, query, pick) =>
      (await make(call(cluster, "list", [kind, query]), [kind, query, (one) => one])).map(pick),
  });
  return { host: side("host"), scanned: side("scanned") };
}

const isRead = ({ call }) => / (get|list|table) |Review$/.test(call);

export const recordingClusters = (kube, calls) =>
  clustersFrom(async (call, args) => {
    calls.push(call);
    try {
      const result = await kube[call.call.split(" ")[1]](...args);
      if (isRead(call)) call.result = copy(call.call.endsWith("Review") ? { status: result.status } : result);
      return result;
    } catch (error) {
      call.error = error.status;
      throw error;
    }
  });

const CONTENT_HASHES = /(?:managedresource-[-a-z]+|secret)-[0-9a-f]{8}/g;

/** A ManagedResource's Secret is named after its content, which changes with any CRD. The recording follows the new name. */
function followHashes(recorded, then, now) {
  const [before, after] = [then, now].map(({ args }) => JSON.stringify(args).match(CONTENT_HASHES) ?? []);
  if (before.length === 0) return;
  for (const call of recorded)
    Object.assign(
      call,
      JSON.parse(JSON.stringify(call).replace(CONTENT_HASHES, (name) => after[before.indexOf(name)] ?? name)),
    );
}

/** Answers each call as it was answered then, and notes it in `made`. */
export function replayingClusters(recorded, made) {
  const left = [...recorded];
  const keyOf = (one) => `${one.call} ${isRead(one) ? JSON.stringify(one.args) : ""}`;
  return clustersFrom(async (call) => {
    made.push(call);
    const index = left.findIndex((one) => keyOf(one) === keyOf(call));
    if (index < 0) throw new Error(`not recorded: ${keyOf(call)}`);
    followHashes(recorded, left[index], call);
    const [{ result, error }] = left.splice(index, 1);
    if (error) throw new ApiError(error, "as recorded");
    return result;
  });
}

export const actionsOf = (calls) => calls.filter((call) => !isRead(call)).map(({ call, args }) => ({ call, args }));

/** Such as "create Job", or "status Running". */
export const writesOf = (calls) =>
  actionsOf(calls.filter(({ error }) => !error)).map(({ call, args: [, patch] }) =>
    patch?.status ? `status ${patch.status.phase ?? Object.keys(patch.status)[0]}` : call.replace(/^\w+ /, ""),
  );

function spreadOut(text) {
  try {
    return /^[[{]./.test(text) && JSON.stringify(JSON.parse(text)) === text ? { $json: JSON.parse(text) } : text;
  } catch {
    return text;
  }
}

/** JSON inside a string is written out under `$json`. */
export const toText = (recording) =>
  yaml.dump(
    JSON.parse(JSON.stringify(recording), (_, value) => (typeof value === "string" ? spreadOut(value) : value)),
    { lineWidth: 160, noRefs: true },
  );

export const fromText = (text) =>
  JSON.parse(JSON.stringify(yaml.load(text, { schema: yaml.CORE_SCHEMA })), (_, value) =>
    value?.$json ? JSON.stringify(value.$json) : value,
  );
