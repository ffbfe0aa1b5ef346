import * as v from "valibot";
import { targetOf } from "../evidence/targets.ts";
import { clusterWaivers, namespacedWaivers, waiverFor } from "../options/selectors.ts";
import { literal, offence, only } from "./admission.ts";
import { inObject, setting } from "./causes.ts";
import { type Check, check, NoEvidence, type Remedy } from "./check.ts";
import { checkObjects, reportOffence } from "./shapes.ts";

const UNMOUNTED: Remedy = { path: "automountServiceAccountToken", value: false };
const ENFORCE = "pod-security.kubernetes.io/enforce";
const PROTECTING_LEVELS = ["baseline", "restricted"];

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
    offences: () =>
      only(
        `!(it.metadata.?labels[?${literal(ENFORCE)}].orValue("") in ${literal(PROTECTING_LEVELS)})`,
        offence({ path: ENFORCE }),
      ),
  },
  options: v.object({ acceptedNamespaces: clusterWaivers({}) }),
  async run(scope) {
    await checkObjects(scope, {
      kind: "Namespace",
      waivers: scope.options?.acceptedNamespaces,
      causes: ({ metadata }) =>
        PROTECTING_LEVELS.includes(metadata.labels?.[ENFORCE] ?? "") ? [] : [setting(ENFORCE)],
      failed: "No label enforces a Pod Security level above privileged.",
      passed: "A label enforces a Pod Security level.",
    });
  },
});
