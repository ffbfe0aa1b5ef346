// The types of the fields that rules read. An API server checks them for a live object; for a file, this does.
import * as v from "valibot";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const number = v.optional(v.number());
const texts = v.optional(v.array(v.string()));
// valibot's own object takes a list too.
const mapping = <E extends v.ObjectEntries>(entries: E) =>
  v.pipe(
    v.custom<object>((input) => !Array.isArray(input), "must be a mapping, but is a list"),
    v.object(entries),
  );
const part = <E extends v.ObjectEntries>(entries: E) => v.optional(mapping(entries));
const parts = <E extends v.ObjectEntries>(entries: E) => v.optional(v.array(mapping(entries)));

const context = {
  runAsNonRoot: flag,
  runAsUser: number,
  windowsOptions: part({ hostProcess: flag }),
  seccompProfile: part({ type: v.string() }),
  appArmorProfile: part({ type: v.string() }),
  seLinuxOptions: part({}),
};
const container = {
  name: text,
  image: text,
  ports: parts({ hostPort: number, containerPort: number, hostIP: text }),
  env: parts({ valueFrom: part({ secretKeyRef: part({}) }) }),
  envFrom: parts({ secretRef: part({}) }),
  volumeMounts: parts({ name: v.string(), mountPath: v.string() }),
  securityContext: part({
    ...context,
    privileged: flag,
    allowPrivilegeEscalation: flag,
    procMount: text,
    capabilities: part({ add: texts, drop: texts }),
  }),
};

export const podSpecShape: v.GenericSchema = mapping({
  containers: v.pipe(v.array(mapping(container)), v.nonEmpty()),
  initContainers: parts(container),
  ephemeralContainers: parts(container),
  hostNetwork: flag,
  hostPID: flag,
  hostIPC: flag,
  hostUsers: flag,
  securityContext: part({ ...context, sysctls: parts({ name: v.string() }) }),
  volumes: parts({ name: v.string(), image: part({ reference: text }) }),
});

export const metadataShape: v.GenericSchema = v.object({
  metadata: mapping({
    name: v.pipe(v.string(), v.nonEmpty()),
    namespace: text,
    labels: part({}),
    annotations: part({}),
    ownerReferences: parts({ kind: v.string(), name: v.string() }),
  }),
});

const role = v.object({ rules: parts({ resources: texts, verbs: texts }) });
const peers = parts({ ipBlock: part({ cidr: v.string(), except: texts }) });

export const SHAPES: Record<string, v.GenericSchema | undefined> = {
  Role: role,
  ClusterRole: role,
  Service: v.object({
    spec: part({ type: v.optional(v.picklist(["", "ClusterIP", "NodePort", "LoadBalancer", "ExternalName"])) }),
  }),
  Ingress: v.object({ spec: part({ tls: parts({ hosts: texts }), rules: parts({ host: text }) }) }),
  NetworkPolicy: v.object({
    spec: part({
      podSelector: part({ matchLabels: part({}), matchExpressions: parts({}) }),
      policyTypes: v.optional(v.array(v.picklist(["Ingress", "Egress"]))),
      ingress: parts({ from: peers, ports: parts({}) }),
      egress: parts({ to: peers, ports: parts({}) }),
    }),
  }),
};
