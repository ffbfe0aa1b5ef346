// Our Services under Knative Serving's own webhook and controller. Its autoscaler, activator and queue-proxy do not run.
// No scan can: the controller holds port 8080 on all interfaces, which the stand-in node's functions need.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

import { parseYaml, toYaml } from "../../lib/input/yaml.ts";

import { startSandbox } from "../../sandbox/sandbox.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { refuseOpenNetwork } from "../support/knative-broker.ts";
import { knativeFor } from "../support/modes.ts";
import { withSite } from "../support/sandbox.ts";

import { needsPeer } from "../support/shared.ts";

const PROGRAMS = ["webhook", "controller"];

/** Knative's own manifests, with the two programs as pods on the stand-in node. */
async function installServing(sandbox, home) {
  const core = join(home, "config", "core");
  const isWanted = (file) =>
    file.endsWith(".yaml") &&
    (!file.startsWith("deployments") || PROGRAMS.some((one) => file.endsWith(`/${one}.yaml`)));
  const objects = readdirSync(core, { recursive: true })
    .filter((file) => isWanted(file) && !file.includes("999-cache"))
    .sort()
    .flatMap((file) => parseYaml(readFileSync(join(core, file), "utf8"), { origin: file, scalars: "kubernetes" }))
    .filter(Boolean);
  for (const { kind, metadata, spec, data } of objects) {
    if (kind === "Deployment") {
      const [container] = spec.template.spec.containers;
      Object.assign(container, { image: metadata.name, readinessProbe: undefined, livenessProbe: undefined });
      spec.template.spec.affinity = undefined;
    }
    if (metadata.name === "config-deployment")
      Object.assign(data, { "queue-sidecar-image": "queue", "registries-skipping-tag-resolving": "index.docker.io" });
  }
  const apply = (some) =>
    sandbox.kubectl(["apply", "--server-side", "--force-conflicts", "--filename=-"], toYaml(...some));
  await apply(objects.filter(({ kind }) => kind === "CustomResourceDefinition"));
  await sandbox.kubectl(["wait", "--for=condition=Established", "crds", "--all"]);
  await apply(objects.sort((a, b) => a.kind.includes("Webhook") - b.kind.includes("Webhook")));
}

test("Serving admits our Services, and makes a Deployment for each", (context) => {
  const home = needsPeer(context, "KNATIVE_SERVING");
  refuseOpenNetwork();
  return withSite(async (site) => {
    const sandbox = await startSandbox(site, {
      empty: true,
      values: [{ knative: { enabled: false } }],
      knative: knativeFor(site, { idleMs: 1000, hasController: true }),
      commandOf: commandsFor(Object.fromEntries(PROGRAMS.map((name) => [name, [join(home, "bin", name)]]))),
    });
    await installServing(sandbox, home);
    const spec = { template: { spec: { hostNetwork: true, containers: [{ image: "app" }] } } };
    const forbidden = { apiVersion: "serving.knative.dev/v1", kind: "Service", metadata: { name: "a" }, spec };
    const answer = () =>
      sandbox.kubectl(["create", "--validate=false", "--dry-run=server", "-f-"], toYaml(forbidden)).catch(String);
    await expect
      .poll(answer, { timeout: 90_000 })
      .toContain("must not set the field(s): spec.template.spec.hostNetwork");

    await sandbox.upgrade({ knative: { enabled: true }, reports: { enabled: true } });
    const functionPods = { namespace: "diki-system", labelSelector: "serving.knative.dev/service" };
    const owners = await sandbox.kube.list(
      "Deployment",
      functionPods,
      ({ metadata }) => metadata.ownerReferences[0].kind,
    );
    expect(owners).toEqual(Array(8).fill("Revision"));
  });
}, 300_000);
