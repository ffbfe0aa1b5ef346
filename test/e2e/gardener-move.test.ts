// A shoot that moves between two seeds, and what a landscape's operator learns when something goes wrong.

import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { hasLostItsPlace } from "../../functions/extension/turns.ts";
import { whole } from "../../kube/client.ts";
import { HAS_TURN_LABEL, UNANSWERED_ANNOTATION, WANTS_TURN_LABEL } from "../../kube/gardener.ts";
import { callerOf } from "../../kube/reviews.ts";
import { sha256 } from "../../lib/digest.ts";
import { formatTime, until } from "../../lib/time.ts";
import { startSeed } from "../../sandbox/gardener/seed.ts";
import { joinShoot, startShootApi } from "../../sandbox/gardener/shoot.ts";
import { requiredStateIn } from "../../state/required.ts";
import { backdateFindings, firstSeenDays, OLD_DAY, seedOptions } from "../support/gardener.ts";
import { startReceiver } from "../support/receiver.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, HARDENED, reportOf, runScan, scanWhen } from "../support/scans.ts";

const archive = { isDown: true, taken: [] };

const world = useSite(async (site) => {
  const { url } = await startReceiver(({ body, headers }, response) => {
    if (archive.isDown) response.statusCode = 503;
    else archive.taken.push({ sha256: sha256(body), authorization: headers.authorization });
  });
  const outputs = [{ name: "archive", output: { webhook: { url, serviceAccountToken: { audience: "archive" } } } }];
  const required = [{ name: "weekly", rulesets: HARDENED.rulesets }];
  const optionsFor = (operator) =>
    seedOptions({
      settings: { outputs, outputRetrySeconds: 0, resyncSeconds: 5 },
      shoots: { operator, required, maxScansPerSeed: 1 },
    });
  const [old, next, api] = await Promise.all([
    startSeed(site, optionsFor("PerShoot"), "old"),
    startSeed(site, optionsFor("Shared"), "next"),
    startShootApi(site, "shop"),
  ]);
  const shoot = await joinShoot(site, old, "shop", api);
  await shoot.gardenlet.reconcile();
  return { old, next, api, shoot };
});

const weekly = async ({ kube }) =>
  requiredStateIn(await kube.get("ConfigMap", { name: "diki-required-weekly", namespace: world.shoot.namespace }));
const health = async () =>
  (await world.next.kube.get("Extension", { name: "diki", namespace: world.shoot.namespace })).status.conditions?.[0];
const eventsOf = (reason) =>
  world.next.kube.list(
    "Event",
    { namespace: "extension-diki", fieldSelector: `reason=${reason}` },
    ({ message }) => message,
  );
const pendingScan = async (name) => {
  await createScan(world.shoot, name);
  return scanWhen(world.shoot, name, ({ status }) => status.owed && status.phase === "Failed");
};

test("a required scan whose archive lacks the report is not good, and the delivery's age is a metric", async () => {
  const { old } = world;
  const { address, port } = old.node.pods().find(({ processes }) => processes.has("extension"));
  await expect
    .poll(async () => (await fetch(`http://${address}:${port}/metrics`)).text())
    .toMatch(/diki_shoot_delivery_pending_seconds{.*operator:archive/);
  expect((await weekly(old)).good).toBeUndefined();
});

test("pending reports and old dates move to the new seed, and a copy that the owner altered is reported", async () => {
  const { site, old, next, api } = world;
  const kept = await pendingScan("kept");
  const altered = await pendingScan("altered");
  await backdateFindings(old, world.shoot.namespace);
  const copy = await old.kube.get("ConfigMap", {
    name: `diki-delivery-${altered.metadata.uid}`,
    namespace: world.shoot.namespace,
  });
  const state = await world.shoot.gardenlet.migrate();
  await world.shoot.stopResourceManager();
  world.shoot.node.stop();
  expect(JSON.stringify(state).length).toBeLessThan(256 * 1024);
  const travelling = (await api.kube.list("ConfigMap", { namespace: "kube-system" }, whole)).find(
    ({ metadata, binaryData }) =>
      metadata.name.startsWith("diki-moving-") && isDeepStrictEqual(binaryData, copy.binaryData),
  );
  await api.kube.delete("ConfigMap", travelling.metadata);
  await api.kube.create("ConfigMap", {
    metadata: { name: travelling.metadata.name, namespace: "kube-system" },
    binaryData: Object.fromEntries(Object.keys(copy.binaryData).map((key) => [key, btoa("forged")])),
  });

  const freeze = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name: "freeze" } };
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["DELETE"], resources: ["configmaps"] }];
  const validations = [{ expression: '!request.name.startsWith("diki-moving")' }];
  await api.apply(
    { ...freeze, kind: "ValidatingAdmissionPolicy", spec: { matchConstraints: { resourceRules }, validations } },
    {
      ...freeze,
      kind: "ValidatingAdmissionPolicyBinding",
      spec: { policyName: "freeze", validationActions: ["Deny"] },
    },
  );
  const deleteList = ["delete", "configmap", "diki-moving", "--namespace=kube-system", "--dry-run=server"];
  const isFrozen = () =>
    api.kubectl(deleteList).then(
      () => false,
      ({ message }) => message.includes("freeze"),
    );
  await expect.poll(isFrozen).toBe(true);

  archive.isDown = false;
  world.shoot = await joinShoot(site, next, "shop", api);
  await world.shoot.gardenlet.restore({}, state);
  await scanWhen(world.shoot, "kept", ({ status }) => !status.owed);
  expect(archive.taken.map((one) => one.sha256)).toContain(kept.status.report.sha256);
  expect(await eventsOf("StateLost")).toEqual([
    expect.stringMatching(/is lost: the copy of the report of the scan altered\.$/),
  ]);
  await until("a good scan", async () => (await weekly(next))?.good);

  const leftovers = async () =>
    (await api.kube.list("ConfigMap", { namespace: "kube-system" }, ({ metadata }) => metadata.name)).filter((name) =>
      name.startsWith("diki-moving"),
    );
  expect(await leftovers()).toContain("diki-moving");
  await api.kubectl(["delete", "validatingadmissionpolicybinding", "freeze"]);
  await expect.poll(isFrozen).toBe(false);
  await world.shoot.gardenlet.reconcile();
  // It owns the others, and this shoot runs no garbage collector.
  await expect.poll(leftovers).not.toContain("diki-moving");

  expect(firstSeenDays(await reportOf(world.shoot, await runScan(world.shoot, "after")))).toEqual([OLD_DAY]);
}, 240_000);

test("the landscape's output logs in with a token of the seed, which the shoot's admin cannot make", async () => {
  const { authorization } = archive.taken.at(-1);
  const callers = await Promise.all(
    [world.next, world.shoot].map(({ kube }) => callerOf(kube, authorization, "archive")),
  );
  expect(callers.map((one) => one?.username)).toEqual([
    `system:serviceaccount:${world.shoot.namespace}:diki-sender`,
    undefined,
  ]);
});

test("a scan whose API server hangs gives up its place on the seed within two minutes", async () => {
  const { next, shoot } = world;
  const jobs = (labelSelector) => next.kube.list("Job", { namespace: shoot.namespace, labelSelector }, whole);
  await createScan(shoot, "hangs-first");
  await scanWhen(shoot, "hangs-first", ({ status }) => status.conditions?.[0].reason === "ComplianceScanRunning");
  await createScan(shoot, "second");
  await expect.poll(() => jobs(`${WANTS_TURN_LABEL},!${HAS_TURN_LABEL}`)).toHaveLength(1);
  process.kill(shoot.apiServerPid(), "SIGSTOP");
  try {
    // The first minute is for noticing. The second is not waited for: the Job is made to say that it has passed.
    const { metadata } = await until("the silence to be noticed", async () =>
      (await jobs(HAS_TURN_LABEL)).find((job) => job.metadata.annotations?.[UNANSWERED_ANNOTATION]),
    );
    const annotations = { [UNANSWERED_ANNOTATION]: formatTime(Date.now() - 60_000) };
    await next.kube.patch("Job", metadata, { metadata: { annotations } });
    await expect.poll(() => jobs(HAS_TURN_LABEL)).toHaveLength(2);
    expect((await jobs(HAS_TURN_LABEL)).filter((job) => hasLostItsPlace(job, new Date()))).toHaveLength(1);
  } finally {
    process.kill(shoot.apiServerPid(), "SIGCONT");
    await shoot.kubectl(["delete", "cscan", "hangs-first", "second"]);
  }
  await expect.poll(() => jobs(HAS_TURN_LABEL), { timeout: 60_000 }).toEqual([]);
}, 260_000);

test("a shoot that the shared operator cannot reach is unhealthy until it can", async () => {
  const { routes } = world.next.network;
  const before = [...routes];
  routes.clear();
  await world.shoot.restartApiServer();
  await expect
    .poll(health, { timeout: 60_000 })
    .toMatchObject({ status: "False", message: expect.stringContaining("cannot reach") });
  for (const [host, port] of before) routes.set(host, port);
  await expect.poll(health, { timeout: 60_000 }).toMatchObject({ status: "True" });
});

test("a mistake in the values is reported on the Extension, and ends no process", async () => {
  const required = [{ name: "weekly", schedule: "0 0 31 2 *", rulesets: HARDENED.rulesets }];
  await world.next.install("extension-diki", { shoots: { required } });
  await expect
    .poll(health, { timeout: 60_000 })
    .toMatchObject({ status: "False", message: expect.stringContaining("never fires") });
  await world.next.install("extension-diki");
  await expect.poll(health, { timeout: 60_000 }).toMatchObject({ status: "True" });
});

test("removing the extension tries pending reports once more", async () => {
  archive.isDown = true;
  const last = await pendingScan("last");
  archive.isDown = false;
  await world.shoot.gardenlet.delete();
  expect(archive.taken.map((one) => one.sha256)).toContain(last.status.report.sha256);
  expect(await eventsOf("DeliveryGivenUp")).toEqual([]);
});
