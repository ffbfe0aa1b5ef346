import { isRecord } from "../../lib/input/record.ts";

// An API server in memory, for tests that need thousands of interleavings. The sandbox tests cover the real one.

import * as v from "valibot";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { settingsSchema } from "../../install/settings.ts";
import { ApiError } from "../../kube/api-error.ts";
import { silentLog } from "../../lib/log.ts";
import { formatTime } from "../../lib/time.ts";

const copy = (value) => value && JSON.parse(JSON.stringify(value));

function merged(base, patch) {
  if (!isRecord(patch)) return patch;
  const result = isRecord(base) ? { ...base } : {};
  for (const [key, value] of Object.entries(copy(patch)))
    if (value === null) delete result[key];
    else result[key] = merged(result[key], value);
  return result;
}

function isSelected(object, { namespace, labelSelector, fieldSelector }) {
  const terms = (text) => text?.split(",").map((term) => term.split("=")) ?? [];
  const { labels = {} } = object.metadata;
  return (
    (!namespace || object.metadata.namespace === namespace) &&
    terms(labelSelector).every(([key, value]) => (value === undefined ? key in labels : labels[key] === value)) &&
    terms(fieldSelector).every(
      ([path, value]) => path.split(".").reduce((inner, key) => inner?.[key], object) === value,
    )
  );
}

export function fakeKube({ now = () => new Date(), onChange = () => {}, uidStart = "00000000" } = {}) {
  const objects = new Map();
  const keyOf = (kind, { name, namespace = "" }) => `${kind}/${namespace}/${name}`;
  let counter = 0;

  function store(kind, object, verb) {
    object.metadata.resourceVersion = `${++counter}`;
    if (object.metadata.deletionTimestamp && !object.metadata.finalizers?.length) {
      objects.delete(keyOf(kind, object.metadata));
      onChange("delete", kind, object);
    } else {
      objects.set(keyOf(kind, object.metadata), object);
      onChange(verb, kind, object);
    }
    return copy(object);
  }

  const kube = {
    all: (kind) => [...objects.values()].filter((object) => !kind || object.kind === kind),
    get: async (kind, ref) => copy(objects.get(keyOf(kind, ref))),
    list: async (kind, query, pick) =>
      kube
        .all(kind)
        .filter((object) => isSelected(object, query))
        .map((object) => pick(copy(object))),
    table: (kind, query) =>
      kube.list(kind, query, (one) => ({
        Name: one.metadata.name,
        Created: one.metadata.creationTimestamp,
        Schedule: scheduleOf(one)?.name,
      })),
    async create(kind, object) {
      if (objects.has(keyOf(kind, object.metadata))) throw new ApiError(409, "it exists");
      const uid = `${uidStart}-0000-4000-8000-${`${++counter}`.padStart(12, "0")}`;
      const defaults = kind === "ComplianceScan" ? { status: { phase: "Pending" } } : {};
      return store(
        kind,
        merged({ kind, ...defaults, metadata: { uid, generation: 1, creationTimestamp: formatTime(now()) } }, object),
        "create",
      );
    },
    async patch(kind, ref, patch, subresource) {
      const found = objects.get(keyOf(kind, ref));
      if (!found) throw new ApiError(404, "it is gone");
      const { resourceVersion = found.metadata.resourceVersion, uid = found.metadata.uid } = patch.metadata ?? {};
      if (resourceVersion !== found.metadata.resourceVersion || (!subresource && uid !== found.metadata.uid))
        throw new ApiError(409, "it has changed");
      const next = merged(copy(found), subresource ? { status: patch.status } : patch);
      if (JSON.stringify(next) === JSON.stringify(found)) return next;
      if (JSON.stringify(next.spec) !== JSON.stringify(found.spec)) next.metadata.generation++;
      return store(kind, next, subresource ?? "patch");
    },
    async delete(kind, ref) {
      const found = objects.get(keyOf(kind, ref));
      if (found?.metadata.uid !== ref.uid || found.metadata.deletionTimestamp) return;
      store(
        kind,
        merged(found, {
          metadata: { deletionTimestamp: formatTime(now()), generation: found.metadata.generation + 1 },
        }),
        "patch",
      );
    },
    /** One round of the garbage collector. */
    async collect() {
      const uids = new Set(kube.all().map(({ metadata }) => metadata.uid));
      for (const { kind, metadata } of kube.all())
        if (metadata.ownerReferences?.every(({ uid }) => !uids.has(uid))) await kube.delete(kind, metadata);
    },
  };
  return kube;
}

/** Calls `before` ahead of each request, which can hold it back or fail it. */
export function intercepted(kube, before) {
  const wrap =
    (method) =>
    async (...args) => {
      await before(method, args);
      return kube[method](...args);
    };
  return Object.fromEntries(
    ["get", "list", "table", "create", "patch", "delete"].map((method) => [method, wrap(method)]),
  );
}

export const testSettings = (overrides = {}) =>
  v.parse(settingsSchema, {
    instance: "diki",
    namespace: "host",
    ...overrides,
    runner: { serviceAccountName: "runner", image: "ours:1", ...overrides.runner },
  });

export const runtimeOn = (kube, overrides = {}) => ({
  host: kube,
  scanned: kube,
  settings: testSettings(),
  log: silentLog,
  now: () => new Date(),
  ...overrides,
});
