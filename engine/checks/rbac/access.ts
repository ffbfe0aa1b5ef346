import * as v from "valibot";
import { ONLY_NAMED } from "../../../reports/changes/escalation.ts";
import { matchesTarget } from "../../../reports/decisions/match.ts";
import { targetOf } from "../../evidence/targets.ts";
import { clusterWaivers, namespacedWaivers, waiverFor } from "../../options/selectors.ts";
import { type Check, check } from "../check.ts";
import { reportOffence } from "../shapes.ts";
import { type Grant, grantsOf, type Power, reachOf } from "./grants.ts";

// Who holds the rights that lead to more rights, and what is granted to those who should have nothing.

const patterns = v.optional(v.pipe(v.array(v.string()), v.nonEmpty()));
const NARROWING = { subjects: patterns, roles: patterns };
const options = v.object({
  acceptedRoleBindings: namespacedWaivers(NARROWING),
  acceptedClusterRoleBindings: clusterWaivers(NARROWING),
});

const fits = (wanted: string[] | undefined, name: string) =>
  wanted?.some((one) => matchesTarget({ name: one }, { name })) ?? true;

/** `offenceOf` says what is wrong with a binding, for each of its subjects that `concerns` the rule. */
function onGrants(
  fix: string,
  passed: string,
  offenceOf: (grant: Grant) => string | undefined,
  concerns: (subject: string) => boolean = () => true,
): Check {
  return check({
    fix,
    options,
    async run({ cluster, options, report }) {
      let any = false;
      for (const grant of await grantsOf(cluster)) {
        const { kind, binding, role, rules } = grant;
        const subjects = grant.subjects.filter(concerns);
        const message = offenceOf(grant);
        if (subjects.length === 0 || (rules && !message)) continue;
        any = true;
        // A binding stands for itself, whatever owns it.
        const target = targetOf(kind, { ...binding, metadata: { ...binding.metadata, ownerReferences: undefined } });
        const waivers = kind === "RoleBinding" ? options?.acceptedRoleBindings : options?.acceptedClusterRoleBindings;
        if (!message)
          report("Skipped", "Its role is not in the files, so what it grants is not known.", {
            ...target,
            details: role,
          });
        else
          for (const subject of subjects)
            reportOffence(
              report,
              message,
              { ...target, details: `${subject} through ${role}` },
              waiverFor(waivers, binding, cluster, (one) => fits(one.subjects, subject) && fits(one.roles, role)),
            );
      }
      if (!any) report("Passed", passed);
    },
  });
}

function nobodyMay(what: string, ...powers: Power[]): Check {
  const messages = {
    all: `The subject may ${what}.`,
    some: `The subject may ${what}${ONLY_NAMED}`,
  };
  return onGrants(
    "Take the subject out of the binding or the right out of the role, or accept the binding if it is needed.",
    `No binding lets anyone ${what}.`,
    (grant) => {
      const reach = reachOf(grant, powers);
      return reach && messages[reach];
    },
  );
}

function nothingFor(who: string, pattern: RegExp): Check {
  // A role that is not in the files is taken to grant something.
  const offenceOf = ({ rules }: Grant) => (rules?.length === 0 ? undefined : `Rights are granted to ${who}.`);
  return onGrants(
    "Bind the role to those who need it instead.",
    `Nothing is granted to ${who}.`,
    offenceOf,
    (subject) => pattern.test(subject),
  );
}

const RBAC = "rbac.authorization.k8s.io";
const core = (verbs: string, resources: string, isClusterWide = false): Power => ({
  verbs,
  group: "",
  resources,
  isClusterWide,
});

export const fewClusterAdmins: Check = onGrants(
  "Bind a narrower role, or accept the binding if its subjects must administer the cluster.",
  "No binding makes anyone an administrator of the cluster.",
  (grant) =>
    reachOf(grant, [{ verbs: "*", group: "*", resources: "*", isClusterWide: true }]) === "all"
      ? "The subject may do everything in the cluster."
      : undefined,
);
export const fewSecretReaders: Check = nobodyMay("read Secrets", core("get list watch", "secrets"));
export const fewPodCreators: Check = nobodyMay(
  "create pods, or workloads that do",
  core("create", "pods replicationcontrollers"),
  { verbs: "create", group: "apps", resources: "deployments daemonsets statefulsets replicasets" },
  { verbs: "create", group: "batch", resources: "jobs cronjobs" },
);
export const fewExecs: Check = nobodyMay(
  "run commands in pods",
  core("create get", "pods/exec pods/attach"),
  core("update patch", "pods/ephemeralcontainers"),
);
export const fewImpersonators: Check = nobodyMay(
  "impersonate others",
  core("impersonate", "serviceaccounts"),
  core("impersonate", "users groups", true),
);
export const fewBinders: Check = nobodyMay("bind roles whose rights it lacks", {
  verbs: "bind",
  group: RBAC,
  resources: "roles clusterroles",
});
export const fewEscalators: Check = nobodyMay(
  "give roles rights that it lacks",
  { verbs: "escalate", group: RBAC, resources: "roles" },
  { verbs: "escalate", group: RBAC, resources: "clusterroles", isClusterWide: true },
);
export const fewApprovers: Check = nobodyMay("approve certificates", {
  verbs: "update patch",
  group: "certificates.k8s.io",
  resources: "certificatesigningrequests/approval",
  isClusterWide: true,
});
export const fewNodeProxies: Check = nobodyMay(
  "reach kubelets through nodes/proxy",
  core("get create update patch delete", "nodes/proxy", true),
);
export const fewVolumeCreators: Check = nobodyMay(
  "create PersistentVolumes",
  core("create", "persistentvolumes", true),
);
export const fewWebhookWriters: Check = nobodyMay("change admission webhooks", {
  verbs: "create update patch delete deletecollection",
  group: "admissionregistration.k8s.io",
  resources: "validatingwebhookconfigurations mutatingwebhookconfigurations",
  isClusterWide: true,
});
export const fewTokenCreators: Check = nobodyMay(
  "create tokens of ServiceAccounts",
  core("create", "serviceaccounts/token"),
);

export const nothingForAnonymous: Check = nothingFor(
  "anonymous users",
  /^(User system:anonymous|Group system:unauthenticated)$/,
);
export const nothingForEveryone: Check = nothingFor(
  "all who are authenticated",
  /^Group system:(authenticated|serviceaccounts)$/,
);
export const nothingForDefaultAccounts: Check = nothingFor(
  "a ServiceAccount default",
  /^(ServiceAccount [^/]*\/default|Group system:serviceaccounts:.+)$/,
);
export const nothingForMasters: Check = nothingFor("the group system:masters", /^Group system:masters$/);
