// How Services and Ingresses let traffic in.

import * as v from "valibot";
import type { Kinds } from "../../kube/kinds.ts";
import { targetOf } from "../evidence/targets.ts";
import { namespacedWaivers } from "../options/selectors.ts";
import { at, type Cel, each, literal, matching, NOTHING, named, offence, only, optional } from "./admission.ts";
import { inObject } from "./causes.ts";
import { type Check, check } from "./check.ts";
import { checkObjects } from "./shapes.ts";

export const noExternalIps: Check = check({
  fix: "Remove externalIPs, and use a LoadBalancer or an Ingress.",
  admission: {
    kinds: ["Service"],
    offences: () =>
      each("address", at("it.spec.externalIPs", []), offence({ path: "spec.externalIPs", value: "address" })),
  },
  options: v.object({ acceptedServices: namespacedWaivers({}) }),
  async run(scope) {
    const any = await checkObjects(scope, {
      kind: "Service",
      waivers: scope.options?.acceptedServices,
      causes: ({ spec }) => (spec?.externalIPs ?? []).map((address) => inObject("spec.externalIPs", `${address}`)),
      failed: "The Service has externalIPs, with which it can take the traffic for any address.",
      passed: "The Service has no externalIPs.",
    });
    if (!any) scope.report("Passed", "There are no Services.");
  },
});

/** An entry without hosts is the controller's default certificate, and a wildcard covers one label. */
function hostsWithoutTls({ spec }: Kinds["Ingress"]): string[] {
  const entries = spec?.tls ?? [];
  const isCovered = (host: string | undefined) =>
    entries.some(
      ({ hosts }) => !host || !hosts?.length || hosts.includes(host) || hosts.includes(host.replace(/^[^.]*/, "*")),
    );
  const hosts = spec?.rules?.length ? spec.rules.map(({ host }) => host) : [undefined];
  return hosts.filter((host) => !isCovered(host)).map((host) => host || "*");
}

/** With these, a controller gets its certificate from elsewhere: the one of AWS, Azure, GKE, OpenShift, Traefik or OCI. */
const TLS_ANNOTATIONS: Record<string, RegExp> = {
  "alb.ingress.kubernetes.io/certificate-arn": /\S/,
  "alb.ingress.kubernetes.io/listen-ports": /HTTPS/,
  "appgw.ingress.kubernetes.io/appgw-ssl-certificate": /\S/,
  "ingress.gcp.kubernetes.io/pre-shared-cert": /\S/,
  "networking.gke.io/managed-certificates": /\S/,
  "route.openshift.io/termination": /^(edge|reencrypt|passthrough)$/,
  "traefik.ingress.kubernetes.io/router.tls": /^true$/,
  "traefik.ingress.kubernetes.io/router.tls.certresolver": /\S/,
  "oci-native-ingress.oraclecloud.com/certificate-ocid": /\S/,
};

function tlsAnnotationOf({ metadata: { annotations } }: Kinds["Ingress"]): string | undefined {
  return Object.entries(TLS_ANNOTATIONS).find(([key, value]) => value.test(annotations?.[key] ?? ""))?.[0];
}

function plainHostOffences(): Cel {
  const annotations = optional("it.metadata.annotations");
  const isAnnotated = Object.entries(TLS_ANNOTATIONS).map(([key, value]) =>
    matching(`${annotations}[?${literal(key)}].orValue("")`, value),
  );
  const hosts = named(
    "rules",
    at("it.spec.rules", []),
    only("size(rules) > 0", `rules.map(rule, string(${at("rule.host", "")}))`, '[""]'),
  );
  const wildcard = '"*" + host.substring(size(host.find("^[^.]*")))';
  const isCovered = `${at("it.spec.tls", [])}.exists(entry, host == "" || !has(entry.hosts) || host in entry.hosts || (${wildcard}) in entry.hosts)`;
  const details = '"host: " + (host == "" ? "*" : host)';
  return only(
    isAnnotated.join(" || "),
    NOTHING,
    each("host", hosts, only(isCovered, NOTHING, offence({ path: "spec.tls", value: details, details }))),
  );
}

export const ingressWithTls: Check = check({
  fix: "List each host under spec.tls, with the Secret of its certificate.",
  admission: { kinds: ["Ingress"], offences: plainHostOffences },
  async run({ cluster, report, listedKinds }) {
    let any = false;
    await cluster.each("Ingress", (ingress) => {
      any = true;
      const target = targetOf("Ingress", ingress);
      const plain = hostsWithoutTls(ingress);
      const annotation = plain.length > 0 && tlsAnnotationOf(ingress);
      if (annotation)
        return report(
          "Warning",
          `The Ingress leaves TLS to the annotation ${annotation}. Check which hosts its certificate covers.`,
          target,
        );
      for (const host of plain)
        report(
          "Failed",
          "The Ingress serves a host without TLS.",
          { ...target, details: `host: ${host}` },
          { facts: [inObject("spec.tls", `host: ${host}`)] },
        );
      if (plain.length === 0) report("Passed", "The Ingress has TLS for each host.", target);
    });
    listedKinds.add("Ingress");
    if (!any) report("Passed", "There are no Ingresses.");
  },
});

export const noNodePorts: Check = check({
  fix: "Use a ClusterIP Service behind an Ingress or Gateway, or a LoadBalancer.",
  admission: { kinds: ["Service"], offences: () => only(`it.spec.type == "NodePort"`, offence({ path: "spec.type" })) },
  options: v.object({ acceptedServices: namespacedWaivers({}) }),
  async run(scope) {
    const any = await checkObjects(scope, {
      kind: "Service",
      waivers: scope.options?.acceptedServices,
      causes: ({ spec }) => (spec?.type === "NodePort" ? [inObject("spec.type")] : []),
      failed: "The Service has the type NodePort.",
      passed: "The Service has another type than NodePort.",
    });
    if (!any) scope.report("Passed", "There are no Services.");
  },
});
