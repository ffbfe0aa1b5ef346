// What a store needs beside its own fields to reach its server.

import * as v from "valibot";

const access = v.object({
  name: v.string(),
  optional: v.boolean(),
  /** The keys of `credentialsRef`. */
  credentials: v.optional(v.record(v.string(), v.string())),
  ca: v.optional(v.string()),
  clientCertificate: v.optional(v.object({ cert: v.string(), key: v.string() })),
  /** Why it cannot be tried, such as a missing Secret. */
  problem: v.optional(v.string()),
  /** If set, only public addresses and these networks may be reached. */
  networks: v.optional(v.array(v.string())),
  timeoutSeconds: v.optional(v.number()),
  sender: v.optional(v.object({ name: v.string(), namespace: v.string(), isOnHost: v.optional(v.boolean()) })),
});

export type Access = v.InferOutput<typeof access>;
export const accessSchema: typeof access = access;
