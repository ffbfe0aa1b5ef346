// Records what a function read and wrote for one event, so that a test can replay it without a cluster.
import { ApiError } from "../kube/api-error.ts";
import type { Kube } from "../kube/client.ts";
import type { Clusters } from "./runtime.ts";

export interface Call {
  cluster: keyof Clusters;
  method: keyof Kube;
  args: unknown[];
  result?: unknown;
  error?: { status: number; message: string };
}

export interface Recording {
  function: string;
  time: string;
  /** The event, and whatever else the function was given. */
  input: unknown;
  calls: Call[];
}

/** A copy as JSON, with the values of Secrets left out. */
export function recordable<T>(kind: unknown, value: T): T {
  const hide = (key: string, inner: unknown) =>
    kind === "Secret" && (key === "data" || key === "stringData") && inner
      ? Object.fromEntries(Object.keys(inner).map((name) => [name, ""]))
      : inner;
  return value === undefined ? value : JSON.parse(JSON.stringify(value, hide));
}

export function recordingClusters(clusters: Clusters, calls: Call[]): Clusters {
  function wrap(cluster: keyof Clusters): Kube {
    async function note<T>(method: keyof Kube, args: unknown[], pending: Promise<T>, kept?: unknown): Promise<T> {
      const call: Call = { cluster, method, args: recordable(args[0], args) };
      calls.push(call);
      try {
        const result = await pending;
        if (method === "get" || method === "list") call.result = recordable(args[0], kept ?? result);
        return result;
      } catch (error) {
        if (error instanceof ApiError) call.error = { status: error.status, message: error.message };
        throw error;
      }
    }
    const kube = clusters[cluster];
    return {
      get: (...args) => note("get", args, kube.get(...args)),
      create: (...args) => note("create", args, kube.create(...args)),
      patch: (...args) => note("patch", args, kube.patch(...args)),
      delete: (...args) => note("delete", args, kube.delete(...args)),
      list(kind, query, pick) {
        const objects: unknown[] = [];
        const picked = kube.list(kind, query, (object) => {
          objects.push(object);
          return pick(object);
        });
        return note("list", [kind, query], picked, objects);
      },
    };
  }
  return { target: wrap("target"), host: wrap("host") };
}
