import * as v from "valibot";
import { byId } from "../../../reports/summary.ts";
import { kubernetesVersion } from "../../checks/versions.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import { type Ruleset, uncheckedRule } from "../ruleset.ts";
import { NODE_GROUPS } from "../stig/nodes.ts";
import { CONTROL_PLANE_HARDENING } from "./control-plane.ts";
import { NODE_HARDENING } from "./nodes.ts";
import { OBJECT_HARDENING } from "./objects.ts";

const RULES = [...CONTROL_PLANE_HARDENING, ...NODE_HARDENING, ...OBJECT_HARDENING].sort(byId);

const IN_POD_NETWORK =
  "It listens in its pod's network. Who can reach it depends on the policies there, which a person must confirm.";
const HOSTED = RULES.map((rule) =>
  ["KH-307", "KH-309"].includes(rule.id) ? uncheckedRule(rule, IN_POD_NETWORK) : rule,
);

export const hardening: Ruleset = {
  id: "kubernetes-hardening",
  name: "Kubernetes Hardening",
  versions: ["v0.1.0"],
  providers: ["managedk8s", "gardener"],
  args: v.strictObject({
    ...NODE_GROUPS,
    kubernetesVersion: v.optional(kubernetesVersion),
    acceptedPods: namespacedWaivers({}),
  }),
  rules: (provider) => (provider === "gardener" ? HOSTED : RULES),
};
