// What a person needs in order to decide a rule. These say facts, and never pass.

import { describeRef, type Kinds, type PolicyRule } from "../../kube/kinds.ts";
import { isForbidden } from "../evidence/passes.ts";
import { anyOf, NoEvidence, type Scope } from "./check.ts";
import { type ComponentName, judgeComponent } from "./control-plane/components.ts";

const MAX_READERS = 500;

export async function listPorts(name: ComponentName, scope: Scope<unknown>): Promise<void> {
  await judgeComponent(name, scope, ({ container, flags }) => {
    const { ports = [], livenessProbe, readinessProbe } = container();
    const urls = ["listen-client-urls", "listen-peer-urls", "listen-metrics-urls", "etcd-servers"].flatMap(
      (flag) => flags.list(flag) ?? [],
    );
    const all = [
      flags.value("secure-port"),
      ...urls.map((url) => /:(\d+)\/?$/.exec(url)?.[1]),
      ...ports.flatMap(({ containerPort, hostPort }) => [containerPort, hostPort]),
      ...[livenessProbe, readinessProbe].map((probe) => probe?.httpGet?.port),
    ]
      .map(Number)
      .filter(Boolean);
    const listed = [...new Set(all)].sort((a, b) => a - b).join(", ");
    return {
      verdicts: listed ? [{ status: "Skipped", message: `${name} uses the ports ${listed}.` }] : [],
      target: null,
    };
  });
}

const readsSecrets = ({ apiGroups = [], resources = [], verbs = [] }: PolicyRule) =>
  apiGroups.some((one) => one === "" || one === "*") &&
  resources.some((one) => one === "secrets" || one === "*") &&
  verbs.some((one) => ["get", "list", "watch", "*"].includes(one));

export async function listSecretReaders({ cluster, report }: Scope<unknown>): Promise<void> {
  const roles = new Set<string>();
  const bindings = [] as (Kinds["RoleBinding"] & { kind: string })[];
  await anyOf([
    ...(["Role", "ClusterRole"] as const).map((kind) =>
      cluster.each(kind, ({ metadata, rules }) => rules?.some(readsSecrets) && roles.add(describeRef(kind, metadata))),
    ),
    ...(["RoleBinding", "ClusterRoleBinding"] as const).map((kind) =>
      cluster.each(kind, ({ metadata: { name, namespace }, roleRef, subjects }) =>
        bindings.push({ kind, metadata: { name, namespace }, roleRef, subjects }),
      ),
    ),
  ]).catch((error) =>
    Promise.reject(
      isForbidden(error)
        ? new NoEvidence("This account may not list roles and bindings, so who may read Secrets is not shown.")
        : error,
    ),
  );
  const lines = bindings.flatMap(({ kind, metadata, roleRef, subjects = [] }) => {
    // In a file, a binding may lack what the API server would ask for.
    const role = describeRef(roleRef?.kind, {
      name: roleRef?.name,
      namespace: roleRef?.kind === "Role" ? metadata.namespace : undefined,
    });
    const how = `may read Secrets in ${metadata.namespace ?? "all namespaces"}, by ${describeRef(kind, metadata)} and ${role}.`;
    return roles.has(role) ? subjects.map((subject) => `${describeRef(subject.kind, subject)} ${how}`) : [];
  });
  for (const line of lines.sort().slice(0, MAX_READERS)) report("Skipped", line);
  if (lines.length > MAX_READERS) report("Skipped", `${lines.length - MAX_READERS} more may read Secrets.`);
}
