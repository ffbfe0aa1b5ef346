import * as v from "valibot";
import { shorten } from "../../../lib/errors.ts";
import { groupBy } from "../../../lib/group-by.ts";
import { ANONYMOUS, EVERYONE } from "../../../reports/dangers.ts";
import { matchesTarget } from "../../../reports/decisions/match.ts";
import { describeRight, type Fact, type Right } from "../../../reports/facts/fact.ts";
import { targetOf } from "../../evidence/targets.ts";
import { clusterWaivers, namespacedWaivers, waiverFor } from "../../options/selectors.ts";
import { at, type Cel, each, matching, named, offence, only, optional } from "../admission.ts";
import { setting } from "../causes.ts";
import { type Check, check } from "../check.ts";
import { type Objection, reportOffence } from "../shapes.ts";
import { type Grant, grantsOf, type Power, rightOf, rightsAmong } from "./grants.ts";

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
  offenceOf: (grant: Grant) => Objection | undefined,
  concerns: (subject: string) => boolean = () => true,
): Check {
  return check({
    fix,
    fields: ["rules", "roleRef"],
    options,
    async run({ cluster, options, report }) {
      let any = false;
      for (const grant of await grantsOf(cluster)) {
        const { kind, binding, role, rules } = grant;
        const subjects = grant.subjects.filter(concerns);
        const offence = subjects.length ? offenceOf(grant) : undefined;
        if (subjects.length === 0 || (rules && !offence)) continue;
        any = true;
        // A binding stands for itself, whatever owns it.
        const target = targetOf(kind, { ...binding, metadata: { ...binding.metadata, ownerReferences: undefined } });
        const waivers = kind === "RoleBinding" ? options?.acceptedRoleBindings : options?.acceptedClusterRoleBindings;
        if (!offence)
          report("Skipped", "Its role is not in the files, so what it grants is not known.", {
            ...target,
            details: role,
          });
        else
          for (const subject of subjects)
            reportOffence(
              report,
              offence,
              { ...target, details: `${subject} through ${role}` },
              waiverFor(waivers, binding, cluster, (one) => fits(one.subjects, subject) && fits(one.roles, role)),
            );
      }
      if (!any) report("Passed", passed);
    },
  });
}

/** In an order of their own, so that reordering a role's rules, or splitting one by its verbs, changes nothing. */
function granting(rights: Right[]): Fact[] {
  const joined = [...groupBy(rights, (right) => JSON.stringify({ ...right, verbs: undefined })).values()].map(
    (same) => ({
      ...same[0],
      verbs: [...new Set(same.flatMap(({ verbs }) => verbs))].sort(),
    }),
  );
  const byText = new Map(joined.map((right) => [describeRight(right), right]));
  return [{ path: "rules", rights: [...byText].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, right]) => right) }];
}

function nobodyMay(what: string, ...powers: Power[]): Check {
  return onGrants(
    "Take the subject out of the binding or the right out of the role, or accept the binding if it is needed.",
    `No binding lets anyone ${what}.`,
    (grant) => {
      const rights = rightsAmong(grant, powers);
      if (rights.length === 0) return undefined;
      const named = [...new Set(rights.flatMap(({ names = [] }) => names))].sort();
      const reach = rights.every(({ names }) => names)
        ? `, for objects that the role names: ${shorten(named.join(", "), 300)}`
        : "";
      return { message: `The subject may ${what}${reach}.`, facts: granting(rights) };
    },
  );
}

/** `subjectNameOf` in CEL. */
const SUBJECT = only(
  'written.kind == "ServiceAccount"',
  `"ServiceAccount " + ${optional("written.namespace")}.orValue(request.namespace) + "/" + written.name`,
  only(
    'written.kind == "User" && written.name.matches("^system:serviceaccount:[^:]+:[^:]+$")',
    '"ServiceAccount " + written.name.split(":")[2] + "/" + written.name.split(":")[3]',
    'written.kind + " " + written.name',
  ),
);

/** Admission does not see the role, so it goes by the binding alone. `condition` sees each `subject`. */
function bindingOffences(condition: Cel): Cel {
  const found = offence({
    path: "subjects",
    details: 'subject + " through " + it.roleRef.kind + " " + it.roleRef.name',
  });
  return each("written", at("it.subjects", []), named("subject", SUBJECT, only(condition, found)));
}

function nothingFor(who: string, pattern: RegExp): Check {
  // A role that is not in the files is taken to grant something.
  function offenceOf({ role, rules }: Grant): Objection | undefined {
    const facts = rules ? granting(rules.map(rightOf)) : [setting("roleRef", role)];
    return rules?.length === 0 ? undefined : { message: `Rights are granted to ${who}.`, facts };
  }
  const declared = onGrants(
    "Bind the role to those who need it instead.",
    `Nothing is granted to ${who}.`,
    offenceOf,
    (subject) => pattern.test(subject),
  );
  const offences = () => bindingOffences(matching("subject", pattern));
  return { ...declared, admission: { kinds: ["RoleBinding", "ClusterRoleBinding"], offences } };
}

const RBAC = "rbac.authorization.k8s.io";
const core = (verbs: string, resources: string, isClusterWide = false): Power => ({
  verbs,
  group: "",
  resources,
  isClusterWide,
});

const clusterAdmins = onGrants(
  "Bind a narrower role, or accept the binding if its subjects must administer the cluster.",
  "No binding makes anyone an administrator of the cluster.",
  (grant) => {
    const everything = { verbs: "*", group: "*", resources: "*", isClusterWide: true };
    const rights = rightsAmong(grant, [everything]).filter(({ names }) => !names);
    return rights.length
      ? { message: "The subject may do everything in the cluster.", facts: granting(rights) }
      : undefined;
  },
);
export const fewClusterAdmins: Check = {
  ...clusterAdmins,
  admission: {
    kinds: ["ClusterRoleBinding"],
    offences: () => bindingOffences('it.roleRef.name == "cluster-admin"'),
    part: {
      description: "It stops only bindings to cluster-admin, since admission does not see what another role grants.",
      includes: ({ details = "" }) => /through ClusterRole cluster-admin\b(?![-.:])/.test(details),
    },
  },
};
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

export const nothingForAnonymous: Check = nothingFor("anonymous users", ANONYMOUS);
export const nothingForEveryone: Check = nothingFor("all who are authenticated", EVERYONE);
export const nothingForDefaultAccounts: Check = nothingFor(
  "a ServiceAccount default",
  /^(ServiceAccount [^/]*\/default|Group system:serviceaccounts:.+)$/,
);
export const nothingForMasters: Check = nothingFor("the group system:masters", /^Group system:masters$/);
