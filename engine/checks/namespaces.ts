import * as v from "valibot";
import type { Fact } from "../../reports/facts/fact.ts";
import { targetOf } from "../evidence/targets.ts";
import { clusterWaivers, namespacedWaivers, waiverFor } from "../options/selectors.ts";
import { literal, named, offence, only } from "./admission.ts";
import { inObject, setting } from "./causes.ts";
import { type Check, check, NoEvidence, type Remedy } from "./check.ts";
import { checkObjects, reportOffence } from "./shapes.ts";

const UNMOUNTED: Remedy = { path: "automountServiceAccountToken", value: false };
const ENFORCE = "pod-security.kubernetes.io/enforce";
const PROTECTING_LEVELS = ["baseline", "restricted"];
/** Worse than no label, since it overrides the cluster's default level too. */
const UNPROTECTED: Fact = { ...setting(ENFORCE, "privileged"), degree: 1 };

export const defaultAccountsUnmounted: Check = check({
  fix: "Set automountServiceAccountToken: false on the ServiceAccount default of each namespace.",
  remedies: [UNMOUNTED],
  options: v.object({ acceptedServiceAccounts: namespacedWaivers({}) }),
  async run({ cluster, options, report }) {
    let any = false;
    await cluster.each("ServiceAccount", (account) => {
      if (account.metadata.name !== "default") return;
      any = true;
      const target = targetOf("ServiceAccount", account);
      if (account.automountServiceAccountToken === false) report("Passed", "Its token is not mounted.", target);
      else
        reportOffence(
          report,
          { message: "Its token is mounted into pods that name no other account.", facts: [inObject(UNMOUNTED.path)] },
          target,
          waiverFor(options?.acceptedServiceAccounts, account, cluster),
        );
    });
    if (!any) throw new NoEvidence("No ServiceAccount default is in view.");
  },
});

export const podSecurityEnforced: Check = check({
  fix: "Label the namespace with pod-security.kubernetes.io/enforce: baseline or restricted. Accept it if another admission control covers it.",
  admission: {
    kinds: ["Namespace"],
    offences() {
      const found = only(
        'level == "privileged"',
        offence({ path: ENFORCE, value: "level" }),
        offence({ path: ENFORCE }),
      );
      const level = `it.metadata.?labels[?${literal(ENFORCE)}].orValue("")`;
      return named("level", level, only(`!(level in ${literal(PROTECTING_LEVELS)})`, found));
    },
  },
  options: v.object({ acceptedNamespaces: clusterWaivers({}) }),
  async run(scope) {
    await checkObjects(scope, {
      kind: "Namespace",
      waivers: scope.options?.acceptedNamespaces,
      causes({ metadata }) {
        const level = metadata.labels?.[ENFORCE] ?? "";
        return PROTECTING_LEVELS.includes(level) ? [] : [level === "privileged" ? UNPROTECTED : setting(ENFORCE)];
      },
      failed: "No label enforces a Pod Security level above privileged.",
      passed: "A label enforces a Pod Security level.",
    });
  },
});
