import * as v from "valibot";
import { sha256 } from "../../../lib/digest.ts";
import { POLICY_RULESET } from "../../../reports/rule-names.ts";
import type { Ruleset } from "../ruleset.ts";
import { policyArgs } from "./args.ts";

// The user's own rules: each ValidatingAdmissionPolicy is one.

export const policies: Ruleset = {
  id: POLICY_RULESET,
  name: "Policies",
  versions: ["v1"],
  providers: ["managedk8s"],
  isOptIn: true,
  args: policyArgs,
  rules: () => [],
  load: async (given) => (await import("./rules.ts")).policyRules(v.parse(policyArgs, given)),
  // A parameter can be confidential.
  recorded: ({ files, kinds }) => ({
    kinds,
    sha256: Object.fromEntries(Object.entries(files ?? {}).map(([name, text]) => [name, sha256(text)])),
  }),
};
