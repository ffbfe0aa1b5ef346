// Runs the built-in engine on objects in memory.

import { parseConfig } from "../../engine/diki/config.ts";
import { runScan } from "../../engine/engine.ts";
import { rulesOf } from "../../reports/schema.ts";
import { describeTarget } from "../../reports/targets.ts";

export function memorySource(objects, overrides = {}) {
  const inScope = (kind, namespace) =>
    objects.filter((one) => one.kind === kind && (!namespace || one.metadata.namespace === namespace));
  return {
    live: true,
    list: async (kind, { namespace }, visit) => inScope(kind, namespace).forEach(visit),
    get: async (kind, { name, namespace }) => inScope(kind, namespace).find(({ metadata }) => metadata.name === name),
    configz: async () => ({ kubeletconfig: {} }),
    anonymousStatus: async () => 401,
    holds: async () => false,
    version: async () => "v1.37.0",
    ...overrides,
  };
}

const PROVIDER_ARGS = { gardener: { shootKubeconfigPath: "a", seedKubeconfigPath: "b", shootNamespace: "ns" } };

export const configFor = (provider, ...rulesets) =>
  parseConfig(JSON.stringify({ providers: [{ id: provider, args: PROVIDER_ARGS[provider], rulesets }] }), "config");

export function scanSource(source, ruleset, provider = "managedk8s") {
  const hosted = provider === "gardener" ? { cluster: source, namespace: "ns" } : undefined;
  return runScan(configFor(provider, ruleset), () => ({ cluster: source, hosted }));
}

export const ruleIn = (report, id) => rulesOf(report).find(({ rule }) => rule.id === id).rule;

/** Such as "Failed Pod ns/web (container: main)". */
export const resultsOf = (report, id) =>
  ruleIn(report, id).checks.flatMap(({ status, targets = [{}] }) =>
    targets.map(({ details: _, ...target }) => `${status} ${describeTarget(target)}`.trim()),
  );

export const statusesOf = (report, id) => [...new Set(ruleIn(report, id).checks.map(({ status }) => status))].join(" ");

export const object = (kind, name, rest = {}) => ({
  kind,
  ...rest,
  metadata: { name, namespace: "ns", uid: name, ...rest.metadata },
});

export const SAFE_CONTAINER = { name: "main", image: "app:1", securityContext: { allowPrivilegeEscalation: false } };

export const pod = (name, container = {}, { spec, ...rest } = {}) =>
  object("Pod", name, { spec: { containers: [{ ...SAFE_CONTAINER, ...container }], ...spec }, ...rest });

// Samples for the rules' proofs.

/** A component's command line, and the files that it finds under /config. */
export const running = (component, flags, files = {}) => ({ controlPlane: { [component]: { flags, files } } });

export const withPod = (container = {}, spec = {}, metadata = {}) => ({
  objects: [pod("web", container, { spec, metadata })],
});

export const withObject = (kind, rest = {}) => ({ objects: [object(kind, "one", rest)] });
