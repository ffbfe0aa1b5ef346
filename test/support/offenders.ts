// Objects that fail many rules, and seeded edits that make them worse or no worse.

const RBAC = "rbac.authorization.k8s.io";
const meta = (name, namespace = "shop") => ({ name, namespace });
const binding = (name, role, subjects) => ({
  apiVersion: `${RBAC}/v1`,
  kind: "ClusterRoleBinding",
  metadata: { name },
  roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: role },
  subjects: subjects.map((group) => ({ apiGroup: RBAC, kind: "Group", name: group })),
});
const clusterRole = (name, ...rules) => ({ apiVersion: `${RBAC}/v1`, kind: "ClusterRole", metadata: { name }, rules });

export function offenders() {
  const container = {
    name: "app",
    image: "example.org/app:1.0",
    ports: [
      { containerPort: 80, hostPort: 80 },
      { containerPort: 90, hostPort: 90, hostIP: "127.0.0.1" },
    ],
    securityContext: { capabilities: { add: ["NET_ADMIN", "SYS_TIME"] } },
  };
  const spec = {
    containers: [container, { name: "debug", image: "example.org/debug:2", securityContext: { privileged: true } }],
    securityContext: { seLinuxOptions: { type: "spc_t" } },
    volumes: [
      { name: "logs", hostPath: { path: "/var/log" } },
      { name: "share", nfs: { server: "files", path: "/exports/shop" } },
      { name: "disk", gcePersistentDisk: { pdName: "shop" } },
      { name: "smb", flexVolume: { driver: "fstab/cifs", options: { networkPath: "//files/shop" } } },
      { name: "plugins", image: { reference: "example.com/plugins:1" } },
      { name: "model", image: { reference: "example.org/model:1" } },
    ],
  };
  return {
    web: { apiVersion: "apps/v1", kind: "Deployment", metadata: meta("web"), spec: { template: { spec } } },
    service: {
      apiVersion: "v1",
      kind: "Service",
      metadata: meta("web"),
      spec: { externalIPs: ["192.0.2.1", "192.0.2.2"] },
    },
    namespace: { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } },
    wild: clusterRole(
      "wild",
      { verbs: ["*"], nonResourceURLs: ["/metrics/*"] },
      { verbs: ["get", "list"], apiGroups: ["apps"], resources: ["*"] },
      { verbs: ["*"], apiGroups: ["batch"], resources: ["*"] },
    ),
    powers: clusterRole(
      "powers",
      { verbs: ["impersonate"], apiGroups: [""], resources: ["groups"], resourceNames: ["a", "b"] },
      { verbs: ["bind"], apiGroups: [RBAC], resources: ["clusterroles"], resourceNames: ["view"] },
      { verbs: ["get", "list"], apiGroups: [""], resources: ["secrets"] },
    ),
    holders: binding("holders", "powers", ["devs", "ops"]),
    open: clusterRole("open", { verbs: ["get", "list"], apiGroups: [""], resources: ["configmaps"] }),
    everyone: binding("everyone", "open", ["system:authenticated"]),
  };
}

const podOf = ({ web }) => web.spec.template.spec;
const containerOf = (all, name) => podOf(all).containers.find((one) => one.name === name);
const volumeOf = (all, name) => podOf(all).volumes.find((one) => one.name === name);
const added = (all) => containerOf(all, "app").securityContext.capabilities.add;
const ruleOf = (role, has) => role.rules.find((rule) => JSON.stringify(rule).includes(has));
const remove = (list, entry) => list.length > 1 && list.includes(entry) && list.splice(list.indexOf(entry), 1);

/** `fresh` is a word that no earlier edit has used. */
export const WIDENINGS = {
  "a verb on a wildcard": (all, fresh) => ruleOf(all.wild, "apps").verbs.push(fresh),
  "a verb on Secrets": (all) => ruleOf(all.powers, "secrets").verbs.push("watch"),
  "a verb for everyone": (all, fresh) => all.open.rules[0].verbs.push(fresh),
  "a URL": (all, fresh) => ruleOf(all.wild, "nonResourceURLs").nonResourceURLs.push(`/${fresh}`),
  "a resource beside URLs": (all, fresh) => all.wild.rules.push({ verbs: ["*"], apiGroups: [""], resources: [fresh] }),
  "a name to impersonate": (all, fresh) => ruleOf(all.powers, "impersonate").resourceNames.push(fresh),
  "a role to bind": (all, fresh) => ruleOf(all.powers, "bind").resourceNames.push(fresh),
  "a subject": (all, fresh) => all.holders.subjects.push({ apiGroup: RBAC, kind: "Group", name: fresh }),
  "a capability": (all, fresh) => added(all).push(fresh.toUpperCase()),
  "a path": (all, fresh) => Object.assign(podOf(all).volumes[0].hostPath, { path: `/${fresh}` }),
  "the path's parent": (all) => Object.assign(podOf(all).volumes[0].hostPath, { path: "/" }),
  "the share's parent": (all) => Object.assign(volumeOf(all, "share").nfs, { path: "/exports" }),
  "another file server": (all, fresh) => Object.assign(volumeOf(all, "share").nfs, { server: fresh }),
  "another disk": (all, fresh) => Object.assign(volumeOf(all, "disk").gcePersistentDisk, { pdName: `shop/${fresh}` }),
  "another share of a driver": (all, fresh) =>
    Object.assign(volumeOf(all, "smb").flexVolume.options, { networkPath: `//files/${fresh}` }),
  "another mounted image of a trusted registry": (all, fresh) =>
    Object.assign(volumeOf(all, "plugins").image, { reference: `example.com/${fresh}:1` }),
  "the level privileged": (all) =>
    Object.assign(all.namespace.metadata, { labels: { "pod-security.kubernetes.io/enforce": "privileged" } }),
  "another mounted image": (all, fresh) =>
    Object.assign(volumeOf(all, "model").image, { reference: `example.org/${fresh}:1` }),
  "a mounted image whose tag moves": (all) =>
    Object.assign(volumeOf(all, "model").image, { reference: "example.org/model:latest" }),
  "a port on every address": (all) => delete containerOf(all, "app").ports[1].hostIP,
  "a port on another address": (all) => Object.assign(containerOf(all, "app").ports[1], { hostIP: "192.0.2.1" }),
  "a port": (all, fresh) =>
    containerOf(all, "app").ports.push({ containerPort: 81, hostPort: 100 + Number(fresh.slice(1)) }),
  "a protocol": (all) => containerOf(all, "app").ports.push({ containerPort: 80, hostPort: 80, protocol: "UDP" }),
  "an address": (all, fresh) => all.service.spec.externalIPs.push(`198.51.100.${fresh.slice(1)}`),
  "an SELinux type": (all, fresh) => Object.assign(podOf(all).securityContext.seLinuxOptions, { type: fresh }),
  "a namespace": (all, fresh) => Object.assign(all.web.metadata, { namespace: fresh }),
};

export const HARMLESS = {
  "a new image version": (all, fresh) =>
    Object.assign(containerOf(all, "app"), { image: `example.org/app:2.${fresh.slice(1)}` }),
  "a new version of a mounted image": (all, fresh) =>
    Object.assign(volumeOf(all, "model").image, { reference: `example.org/model:2.${fresh.slice(1)}` }),
  "a port on one address": (all) => Object.assign(containerOf(all, "app").ports[0], { hostIP: "::1" }),
  "a deeper share": (all) => {
    volumeOf(all, "share").nfs.path += "/app";
  },
  "another order": (all) => {
    for (const list of [podOf(all).containers, added(all), all.service.spec.externalIPs, all.holders.subjects])
      list.reverse();
    for (const rule of [all.wild, all.powers, all.open].flatMap(({ rules }) => rules.reverse()))
      for (const list of Object.values(rule)) list.reverse();
  },
  "a resource for a wildcard": (all) => Object.assign(ruleOf(all.wild, "batch"), { resources: ["jobs"] }),
  "a verb less": (all) =>
    [ruleOf(all.wild, "apps"), ruleOf(all.powers, "secrets"), all.open.rules[0]].map(({ verbs }) =>
      remove(verbs, "list"),
    ),
  "a name less": (all) => remove(ruleOf(all.powers, "impersonate").resourceNames, "a"),
  "named Secrets": (all) => Object.assign(ruleOf(all.powers, "secrets"), { resourceNames: ["db"] }),
  "a subject less": (all) => all.holders.subjects.length > 1 && all.holders.subjects.pop(),
  "a capability less": (all) => remove(added(all), "SYS_TIME"),
  "an address less": (all) => remove(all.service.spec.externalIPs, "192.0.2.1"),
  "a deeper path": (all) => {
    const { hostPath } = podOf(all).volumes[0];
    hostPath.path = `${hostPath.path.replace(/\/$/, "")}/app`;
  },
  "no longer privileged": (all) => Object.assign(containerOf(all, "debug"), { securityContext: {} }),
};
