// Gardener's own code judges the registrations and the chart, and takes a shoot without workers through its life.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { startSeed } from "../../sandbox/gardener/seed.ts";
import { joinShoot, startShootApi } from "../../sandbox/gardener/shoot.ts";
import { readChains } from "../../state/chains.ts";
import { backdateFindings, firstSeenDays, inventoryOf, OLD_DAY, seedOptions } from "../support/gardener.ts";
import { startReceiver } from "../support/receiver.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, HARDENED, outcomeOf, reportOf, runScan, scanWhen } from "../support/scans.ts";
import { buildJudge, documentsIn, REGISTRATION } from "./judge.ts";

const registration = readFileSync(REGISTRATION, "utf8");
const operatorExtension = readFileSync(packagePath("examples", "gardener", "extension.yaml"), "utf8");
const archive = { isDown: false, taken: [] };

const world = useSite(async (site) => {
  const judge = await buildJudge(site);
  const { url } = await startReceiver(({ body }, response) => {
    if (archive.isDown) response.statusCode = 503;
    else archive.taken.push(sha256(body));
  });
  const optionsFor = (operator) => ({
    ...seedOptions({
      settings: {
        outputs: [{ name: "archive", output: { webhook: { url } } }],
        outputRetrySeconds: 0,
        resyncSeconds: 5,
      },
      shoots: { operator, required: [{ name: "weekly", rulesets: HARDENED.rulesets }] },
    }),
    installCrds: judge.installCrds,
  });
  // One seed gets the extension from Helm, and the other from gardener-apiserver and gardenlet's reconciler.
  const [old, next, api] = await Promise.all([
    startSeed(site, optionsFor("PerShoot"), "old"),
    startSeed(site, { ...optionsFor("Shared"), installExtension: judge.installExtension }, "next"),
    startShootApi(site, "shop"),
  ]);
  return { judge, old, next, api };
});

async function joinSeed(seed) {
  world.shoot = await joinShoot(world.site, seed, "shop", world.api, world.judge.gardenletFor);
  await world.shoot.edit({ spec: { provider: { workers: null } } });
  return world.shoot;
}
const leftIn = async (cluster, namespace, word) =>
  (await inventoryOf(cluster, namespace)).filter((name) => name.includes(word));
const warningsOn = ({ kube }) =>
  kube.list("Event", { namespace: "extension-diki", fieldSelector: "source=diki-functions" }, ({ message }) => message);
const chainsOn = async ({ kube }) =>
  (await readChains(kube, { instance: "diki", namespace: world.shoot.namespace }, "landscape")).heads;

test("both example registrations are valid", async () => {
  expect(await world.judge.validate(registration)).toBe("*core.ControllerDeployment\n*core.ControllerRegistration\n");
  expect(await world.judge.validate(operatorExtension)).toBe("*v1alpha1.Extension\n");
});

test.for([
  ["a cluster type", registration.replace("- seed", "- garden"), /clusterCompatibility/],
  ["a lifecycle", operatorExtension.replace("migrate: BeforeKubeAPIServer", "migrate: AfterWorker"), /lifecycle/],
  ["a field", registration.replace("workerlessSupported", "workerless"), /unknown field/],
])("a registration with %s that Gardener does not take is refused", async ([, text, cause]) => {
  await expect(world.judge.validate(text)).rejects.toThrow(cause);
});

const { extension, admission } = documentsIn(operatorExtension)[0].spec.deployment;
const onSeed = {
  version: "v1.149.3",
  garden: { clusterIdentity: "garden", genericKubeconfigSecretName: "generic-garden-kubeconfig" },
  gardenlet: { featureGates: {} },
  seed: { name: "old", provider: "local", annotations: null, taints: null, visible: true, spec: {} },
};
const runtimeCluster = { priorityClassName: "gardener-garden-system-200" };
const serviceAccount = { name: "extension-admission-diki", namespace: "kube-system" };

test.for([
  ["a seed, from the ControllerDeployment", documentsIn(registration)[0].helm.values, onSeed, "Deployment"],
  ["a seed, from the operator's Extension", extension.values, onSeed, "Deployment"],
  [
    "the runtime cluster",
    extension.runtimeClusterValues,
    { runtimeCluster: { ...runtimeCluster, enabled: "true" } },
    "Deployment",
  ],
  [
    "admission in the runtime cluster",
    admission.values,
    { runtimeCluster, virtualCluster: { enabled: true, namespace: "garden" } },
    "Deployment",
  ],
  [
    "admission in the virtual garden",
    admission.values,
    { virtualCluster: { enabled: true, serviceAccount } },
    "ClusterRole",
  ],
])("the chart renders for %s, and an API server takes it", async ([, values, gardener, kind]) => {
  const { judge, old } = world;
  const manifests = await judge.render({ ...values, gardener });
  expect(documentsIn(manifests).map((object) => object.kind)).toContain(kind);
  const dryRun = ["apply", "--server-side", "--force-conflicts", "--dry-run=server", "--filename=-"];
  await old.kubectl(dryRun, manifests);
});

test("gardenlet's reconciler has installed the example registration, under its Pod Security level", async () => {
  const { kube } = world.next;
  expect((await kube.get("Namespace", { name: "extension-diki" })).metadata.labels).toMatchObject({
    "gardener.cloud/role": "extension",
    "pod-security.kubernetes.io/enforce": "restricted",
  });
  const controller = await kube.get("Deployment", { name: "gardener-extension-diki", namespace: "extension-diki" });
  expect(controller.spec.template.spec.containers[0].env).toContainEqual({ name: "SEED_NAME", value: "sandbox" });
  expect(controller.status.readyReplicas).toBeGreaterThan(0);
});

test("create: the required scan runs and reaches the archive", async () => {
  const shoot = await joinSeed(world.old);
  await shoot.gardenlet.reconcile();
  // The garbage collector looks for new CRDs only every 30 s, and this shoot's whole life can be shorter.
  await shoot.startControllers();
  await expect.poll(() => archive.taken).toHaveLength(1);
  await expect.poll(() => chainsOn(world.old)).toMatchObject([{ number: 1, sha256: archive.taken[0] }]);
});

test("hibernate and wake: no pod stays, and scans go on", async () => {
  const { old, shoot } = world;
  await shoot.setHibernation(true);
  await expect.poll(() => old.kube.list("Pod", { namespace: shoot.namespace }, whole)).toEqual([]);
  await shoot.setHibernation(false);
  expect(outcomeOf(await runScan(shoot, "awake")).phase).toBe("Completed");
});

test("migrate and restore: the pending report, the dates and the chain arrive, and nothing stays behind", async () => {
  const { old, next, api, shoot: before } = world;
  archive.isDown = true;
  await createScan(before, "pending");
  const pending = await scanWhen(before, "pending", ({ status }) => status.owed && status.phase === "Failed");
  await backdateFindings(old, before.namespace);
  const chains = await chainsOn(old);

  world.state = await before.gardenlet.migrate();
  await expect.poll(() => leftIn(old, before.namespace, "diki")).toEqual([]);
  await before.stopResourceManager();
  before.node.stop();
  archive.isDown = false;
  const shoot = await joinSeed(next);
  await shoot.gardenlet.restore({}, world.state);

  expect(await chainsOn(next)).toEqual(chains);
  await until("the pending report", () => archive.taken.includes(pending.status.report.sha256));
  expect(firstSeenDays(await reportOf(shoot, await runScan(shoot, "moved")))).toEqual([OLD_DAY]);
  await expect.poll(() => leftIn(api, "kube-system", "configmap/diki-moving")).toEqual([]);
  expect([await warningsOn(old), await warningsOn(next)]).toEqual([[], []]);
});

test("a restore that gardenlet repeats reports no loss", async () => {
  await world.shoot.gardenlet.restore({}, world.state);
  expect(await warningsOn(world.next)).toEqual([]);
});

test("delete: nothing is left on the seed or in the shoot", async () => {
  const { next, api, shoot } = world;
  await shoot.gardenlet.delete();
  await expect.poll(() => leftIn(next, shoot.namespace, "diki")).toEqual([]);
  await expect.poll(() => leftIn(api, undefined, "diki")).toEqual([]);
});
