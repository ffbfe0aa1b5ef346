import * as v from "valibot";

const args = v.strictObject({
  /** By name: the text of files with policies, their bindings and their parameters. */
  files: v.record(v.string(), v.string()),
  /** If set, policies see only these, each as RESOURCE or RESOURCE.GROUP. */
  kinds: v.optional(v.array(v.string())),
});

export const policyArgs: typeof args = args;
export type PolicyArgs = v.InferOutput<typeof args>;
