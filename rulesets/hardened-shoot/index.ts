import * as v from "valibot";
import { byId } from "../../lib/report/summary.ts";
import { nonEmptyText } from "../api-server-config.ts";
import { type Ruleset, uncheckedRule } from "../rule.ts";
import { requiredExtensions, verifiedImages } from "./extension-rules.ts";
import { SETTING_RULES } from "./setting-rules.ts";
import { supportedImages, supportedKubernetes } from "./version-rules.ts";

const noStaticToken = uncheckedRule(
  {
    id: "2006",
    severity: "High",
    title: "Shoots must have no kubeconfig with a static token.",
    fix: "Review it by hand.",
  },
  "Gardener no longer issues such a kubeconfig.",
);

export const hardenedShoot: Ruleset = {
  id: "security-hardened-shoot-cluster",
  name: "Security Hardened Shoot Cluster",
  versions: ["v0.2.1", "v0.2.0", "v0.1.0"],
  aliases: { "v0.2.0": "v0.2.1" },
  providers: ["garden"],
  args: v.object({ shootName: nonEmptyText, projectNamespace: nonEmptyText }),
  rules: (_, version) =>
    [
      requiredExtensions,
      ...SETTING_RULES,
      ...(version === "v0.1.0" ? [noStaticToken] : [supportedKubernetes, supportedImages, verifiedImages]),
    ].sort(byId),
};
