// Each operation, with the controller killed before each of its writes in turn.

import { readFileSync } from "node:fs";
import { brotliDecompressSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { INTERNAL_LABELS } from "../../crds/fields.ts";
import { releasesOf } from "../../engine/diki/catalogue.ts";
import { landscapeSchema } from "../../install/landscape.ts";
import { ApiError } from "../../kube/api-error.ts";
import { DELIVERY_LABEL, SCAN_NAME_ANNOTATION } from "../../kube/scan-objects.ts";
import { packagePath } from "../../lib/package.ts";
import { isReady, requestFor } from "../../sandbox/gardener/gardenlet.ts";
import { clusterResource } from "../../sandbox/gardener/shoot.ts";
import { MOVES_LABEL } from "../../state/moving.ts";
import { fakeKube, intercepted, runtimeOn } from "../../test/support/fake-kube.ts";
import { toMessage } from "../runtime/event.ts";
import { apiObjects } from "./api-objects.ts";
import { extension } from "./index.ts";
import { operatorSettings } from "./operator-settings.ts";
import { placeOf } from "./place.ts";
import { shootAdmission } from "./shoot-admission.ts";

// A seed's client carries that of its shoot, so no test needs a server.
vi.mock("./place.ts", async (original) => ({
  ...(await original()),
  inShoot: (host, _cluster, _timeoutMs, work) => work(host.shoot),
}));

const settings = v.parse(landscapeSchema, { namespace: "own", name: "own", image: "ours:1", classes: ["shoot"] });
const ref = { name: "diki", namespace: "shoot--demo--a" };
const CONDITIONS = Object.entries({
  ResourcesApplied: "True",
  ResourcesHealthy: "True",
  ResourcesProgressing: "False",
}).map(([type, status]) => ({ type, status }));

async function world(landscape = settings, shoot = fakeKube()) {
  let time = Date.parse("2027-01-01T00:00:00Z");
  const now = () => new Date(time);
  const kube = fakeKube({ now });
  const state = { kube, shoot, writes: [], killAt: -1, shootHasApi: false, managerRuns: true };
  await kube.create("Cluster", clusterResource("a"));

  async function manageResources() {
    for (const { metadata, spec } of kube.all("ManagedResource")) {
      if (!spec.class && !(metadata.deletionTimestamp && spec.keepObjects))
        state.shootHasApi = !metadata.deletionTimestamp;
      if (metadata.name.endsWith("-api") && metadata.deletionTimestamp && !spec.keepObjects) state.deletedApi = true;
      const status = { observedGeneration: metadata.generation, conditions: CONDITIONS };
      await kube.patch("ManagedResource", metadata, {
        metadata: { finalizers: metadata.deletionTimestamp ? [] : ["manager"] },
        status,
      });
    }
  }
  function beforeWrite(method, [kind, , patch]) {
    if (method === "get" || method === "list") return;
    if (state.killAt-- === 0) throw new ApiError(0, "killed");
    state.writes.push(`${method} ${kind}${patch?.status ? "/status" : ""}`);
  }
  const host = { ...intercepted(kube, beforeWrite), shoot: intercepted(shoot, beforeWrite) };
  state.settle = async () => {
    for (let round = 0; round < 8; round++) {
      const message = toMessage(
        { type: "cloud.gardener.diki.extension.changed", subject: { ...ref, uid: "0" } },
        "/test",
      );
      await extension.fetch(
        new Request("http://localhost/", { method: "POST", ...message }),
        runtimeOn(host, { settings: state.landscape ?? landscape, now }),
      );
      if (state.managerRuns) await manageResources();
      await shoot.collect();
      time += 2000;
    }
  };
  state.ask = (operation, spec = {}) =>
    kube.patch("Extension", ref, { metadata: { annotations: requestFor(operation, now()) }, spec });
  state.create = (operation) =>
    kube.create("Extension", {
      metadata: { ...ref, annotations: requestFor(operation, now()) },
      spec: { type: "diki" },
    });
  state.edit = (shoot) => kube.patch("Cluster", { name: ref.namespace }, { spec: { shoot } });
  state.losses = () => kube.all("Event").map(({ message }) => message);
  state.extension = () => kube.all("Extension")[0];
  return state;
}

async function running() {
  const state = await world();
  await state.create("reconcile");
  await state.settle();
  const labels = { "diki.gardener.cloud/instance": "diki", "diki.gardener.cloud/scan-uid": "1" };
  await state.kube.create("Job", { metadata: { ...ref, labels } });
  await state.kube.create("Lease", { metadata: { ...ref, name: "diki-leader" } });
  state.writes.length = 0;
  return state;
}

const DEPLOYED = "Cluster Extension ManagedResource ManagedResource Secret Secret Secret Secret";
const remove = (state) => state.kube.delete("Extension", state.extension().metadata);

test.for([
  ["create", world, (state) => state.create("reconcile"), [DEPLOYED, "Create", true]],
  ["restore", world, (state) => state.create("restore"), [DEPLOYED.replace("Ext", "Event Ext"), "Restore", true]],
  [
    "reconcile",
    running,
    (state) => state.ask("reconcile", { providerConfig: { schedule: {} } }),
    [DEPLOYED.replace(" M", " Job Lease M"), "Reconcile", true],
  ],
  [
    "hibernate",
    running,
    (state) => state.edit({ spec: { hibernation: { enabled: true } } }).then(() => state.ask("reconcile")),
    [DEPLOYED.replace(" M", " Lease M"), "Reconcile", true],
  ],
  ["migrate", running, (state) => state.ask("migrate"), ["Cluster Extension", "Migrate", true]],
  ["delete", running, remove, ["Cluster", undefined, false]],
])("%s ends in the same state, wherever the controller is killed", async ([, start, request, expected]) => {
  const outcomes = [];
  for (let killAt = 0, wasKilled = true; wasKilled; killAt++) {
    const state = await start();
    await request(state);
    state.killAt = killAt;
    await state.settle();
    wasKilled = state.killAt < 0;
    const found = state.extension();
    expect([
      state.kube
        .all()
        .map(({ kind }) => kind)
        .sort()
        .join(" "),
      found?.status.lastOperation.type,
      state.shootHasApi,
    ]).toEqual(expected);
    if (found)
      expect([isReady(found), found.metadata.finalizers?.length]).toEqual([
        true,
        expected[1] === "Migrate" ? undefined : 1,
      ]);
    outcomes.push(
      state.kube
        .all()
        .map(({ metadata }) => metadata.name)
        .sort()
        .join(),
    );
  }
  expect([new Set(outcomes).size, outcomes.length > 5]).toEqual([1, true]);
});

test("a second pass writes only to its Extension", async () => {
  const state = await running();
  await state.ask("reconcile");
  await state.settle();
  expect(state.writes).toEqual(["patch Extension/status", "patch Extension", "patch Extension/status"]);
});

test.for([
  ["it waits for its state", (state) => state.ask("wait-for-state")],
  [
    "its Shoot has failed",
    (state) => state.edit({ status: { lastOperation: { state: "Failed" } } }).then(() => remove(state)),
  ],
  [
    "only its spec has changed",
    (state) => state.kube.patch("Extension", ref, { spec: { providerConfig: { engine: "Diki" } } }),
  ],
  ["it is of another class", (state) => state.ask("reconcile", { class: "garden" })],
])("nothing is written while %s", async ([, change]) => {
  const state = await running();
  await change(state);
  await state.settle();
  expect(state.writes).toEqual([]);
});

test("a migrated Extension is not deployed again", async () => {
  const state = await running();
  await state.ask("migrate");
  await state.settle();
  await state.ask("reconcile");
  await state.settle();
  expect(state.kube.all("ManagedResource")).toEqual([]);
});

test("waiting is no error, and the conditions do not repeat what gardenlet sees itself", async () => {
  const state = await running();
  state.managerRuns = false;
  await state.kube.patch(
    "ManagedResource",
    { ...ref, name: "extension-diki-seed" },
    { status: { conditions: [{ type: "ResourcesApplied", status: "False", message: "No quota." }] } },
  );
  await state.settle();
  expect(state.extension().status.conditions).toMatchObject([{ type: "ControlPlaneHealthy", status: "True" }]);
  await state.ask("reconcile");
  await state.settle();
  expect([state.extension().status.lastOperation.state, state.extension().status.lastError]).toEqual([
    "Processing",
    undefined,
  ]);
});

test("a corrected config takes its error code along while the rollout is awaited", async () => {
  const state = await running();
  await state.ask("reconcile", { providerConfig: { engine: "Trivy" } });
  await state.settle();
  expect(state.extension().status.lastError.codes).toEqual(["ERR_CONFIGURATION_PROBLEM"]);
  state.managerRuns = false;
  await state.ask("reconcile", { providerConfig: { engine: "Diki" } });
  await state.settle();
  expect([state.extension().status.lastOperation.state, state.extension().status.lastError]).toEqual([
    "Processing",
    undefined,
  ]);
});

test("each shoot gets the pull secret, and an ODG artefact of its own", async () => {
  const odg = {
    url: "https://odg.invalid",
    githubApiUrl: "https://github.invalid",
    componentName: "c",
    componentVersion: "1",
    artefactName: "scan",
  };
  const own = { runner: { imagePullSecrets: [{ name: "registry" }] }, outputs: [{ name: "odg", output: { odg } }] };
  const state = await world(v.parse(landscapeSchema, { ...settings, settings: own }));
  await state.kube.create("Secret", {
    metadata: { name: "registry", namespace: "own" },
    type: "kubernetes.io/dockerconfigjson",
    data: { ".dockerconfigjson": "e30=" },
  });
  await state.create("reconcile");
  await state.settle();
  const { data } = state.kube.all("Secret").find(({ metadata }) => metadata.name.includes("diki-seed"));
  const objects = `${brotliDecompressSync(Buffer.from(data["data.yaml.br"], "base64"))}`
    .split("---\n")
    .slice(1)
    .map((text) => JSON.parse(text));
  const first = (kind) => objects.find((object) => object.kind === kind);
  expect(first("Secret")).toMatchObject({
    metadata: { name: "diki-pull-0", namespace: ref.namespace },
    type: "kubernetes.io/dockerconfigjson",
  });
  expect(first("Deployment").spec.template.spec.imagePullSecrets).toEqual([{ name: "diki-pull-0" }]);
  expect(JSON.parse(first("ConfigMap").data["settings.yaml"]).outputs[0].output.odg.artefactName).toBe(
    "scan-shoot--demo--a",
  );
});

test("versions that were accepted and then leave the catalogue block neither the Shoot's updates nor its reconciliation", async () => {
  const config = (dikiVersion, schedule = "@weekly") => ({
    schedule: { schedule, scanTemplate: { spec: { dikiVersion } } },
  });
  const state = await running();
  await state.ask("reconcile", { providerConfig: config("v0.27") });
  await state.settle();
  state.landscape = v.parse(landscapeSchema, { ...settings, settings: { dikiVersions: [{ version: "v0.28.0" }] } });
  const shoot = (providerConfig, rest) => ({ spec: { extensions: [{ type: "diki", providerConfig, ...rest }] } });
  const outcomes = [];
  for (const next of [config("v0.27"), config("v0.27", "@daily"), config("v0.26")]) {
    const request = {
      uid: "1",
      kind: { kind: "Shoot" },
      object: shoot(next, { disabled: false }),
      oldObject: shoot(config("v0.27")),
    };
    const answer = await shootAdmission.request(
      "/",
      { method: "POST", body: JSON.stringify({ request }) },
      state.landscape,
    );
    await state.ask("reconcile", { providerConfig: next });
    await state.settle();
    outcomes.push(`${(await answer.json()).response.allowed} ${state.extension().status.lastOperation.state}`);
  }
  expect(outcomes).toEqual(["true Succeeded", "true Succeeded", "false Error"]);
});

test("a seed whose shoot has the extension leaves the cluster to that, keeps the scans, and takes over when it goes", async () => {
  const state = await world({ ...settings, classes: ["seed"] });
  const info = await state.kube.create("ConfigMap", { metadata: { name: "shoot-info", namespace: "kube-system" } });
  await state.create("reconcile");
  const outcomes = [];
  for (const extensions of ["", "acl,diki", "acl"]) {
    await state.kube.patch("ConfigMap", info.metadata, { data: { extensions } });
    await state.ask("reconcile", { class: "seed" });
    await state.settle();
    outcomes.push([state.kube.all("ManagedResource").length, isReady(state.extension()), state.deletedApi]);
  }
  expect(outcomes).toEqual([
    [2, true, undefined],
    [0, true, undefined],
    [2, true, undefined],
  ]);
});

test.for([
  ["garden", "true"],
  ["garden-demo", undefined],
])("a shoot in %s keeps its CRDs when the extension goes: %s", ([namespace, kept]) => {
  const cluster = { metadata: {}, spec: { shoot: { metadata: { name: "a", namespace } } } };
  const place = placeOf({ metadata: ref, spec: {} }, settings, cluster);
  const [crd] = apiObjects(place, {}, operatorSettings(place, {}, settings));
  expect(crd.metadata.annotations["resources.gardener.cloud/keep-object"]).toBe(kept);
});

test("imageVectorOverwrite reaches our pods and Diki's releases", () => {
  const images = [
    { name: "diki-functions", repository: "mirror/ours" },
    { name: "diki", repository: "mirror/diki" },
    { name: "diki", repository: "mirror/diki", tag: "sha256:ab", version: "v0.27.1" },
    { name: "other", ref: "other:1" },
  ];
  const landscape = { ...settings, imageVectorOverwrite: JSON.stringify({ images }) };
  const own = operatorSettings(placeOf({ metadata: ref, spec: {} }, landscape), {}, landscape);
  expect([
    own.runner.image,
    ...releasesOf(own, new Date())
      .slice(0, 2)
      .map(({ image }) => image),
  ]).toEqual(["mirror/ours:1", "mirror/diki:v0.28.0", "mirror/diki@sha256:ab"]);
});

const internal = (name, labels, rest = {}) => ({
  metadata: { name, namespace: ref.namespace, labels: { ...INTERNAL_LABELS, ...labels }, ...rest.metadata },
  binaryData: rest.binaryData,
});
const COPY = internal(
  "diki-delivery-1",
  { [DELIVERY_LABEL]: "1" },
  { metadata: { annotations: { [SCAN_NAME_ANNOTATION]: "late" } }, binaryData: { report: btoa("report") } },
);
const CHAINS = internal("diki-chains", { [MOVES_LABEL]: "true" }, { metadata: { annotations: { head: "seventh" } } });
const stateOn = ({ kube }) =>
  kube.all("ConfigMap").map(({ metadata: { name, labels, annotations }, binaryData }) => ({
    metadata: { name, namespace: ref.namespace, labels, annotations },
    binaryData,
  }));
const ASLEEP = { spec: { hibernation: { enabled: true } } };

async function withState() {
  const old = await running();
  for (const object of [CHAINS, COPY]) await old.kube.create("ConfigMap", object);
  return old;
}

/** Gives the state as gardenlet saves it, without waiting. */
async function leave(seed) {
  const { status } = await seed.ask("migrate");
  await seed.settle();
  expect(isReady(seed.extension())).toBe(true);
  return status.state;
}

async function restore(seed, state) {
  await seed.kube.patch("Extension", ref, { status: { state: null } }, "status");
  await seed.kube.patch("Extension", ref, { status: { state } }, "status");
  await seed.ask("restore");
  await seed.settle();
}

let seeds = 0;
async function nextSeed(shoot) {
  const seed = await world(settings, shoot);
  await seed.create("wait-for-state");
  // Each fake API server counts its UIDs from 1.
  seed.extension().metadata.uid = `on-seed-${++seeds}`;
  return seed;
}

test.for(["old", "new"])(
  "a move loses and leaves nothing, wherever the %s seed's controller is killed",
  async (side) => {
    let killAt = 0;
    for (let wasKilled = true; wasKilled; killAt++) {
      const old = await withState();
      const next = await nextSeed(old.shoot);
      const killed = side === "old" ? old : next;
      killed.killAt = killAt;
      await restore(next, await leave(old));
      wasKilled = killed.killAt < 0;
      expect(stateOn(next)).toEqual([CHAINS, COPY]);
      expect([isReady(next.extension()), old.shoot.all(), old.losses(), next.losses()]).toEqual([true, [], [], []]);
    }
    expect(killAt).toBeGreaterThan(10);
  },
);

const listIn = (shoot) => shoot.all().find(({ binaryData }) => binaryData?.list);

test.for([
  ["the list is deleted", (shoot) => shoot.delete("ConfigMap", listIn(shoot).metadata), /lost: any pending reports/],
  [
    "the list is altered",
    (shoot) =>
      shoot.patch("ConfigMap", listIn(shoot).metadata, { binaryData: { list: gzipSync("[]").toString("base64") } }),
    /lost: any pending reports/,
  ],
  [
    "a report is deleted",
    (shoot) => shoot.delete("ConfigMap", shoot.all().find(({ binaryData }) => binaryData?.report).metadata),
    /lost: the copy of the report of the scan late\.$/,
  ],
])("the loss is reported and the shoot is cleared when %s", async ([, change, loss]) => {
  const old = await withState();
  const state = await leave(old);
  await change(old.shoot);
  const next = await nextSeed(old.shoot);
  await restore(next, state);
  expect([isReady(next.extension()), old.shoot.all(), next.losses()]).toEqual([
    true,
    [],
    [expect.stringMatching(loss)],
  ]);
});

test("a restore without a state is reported, and the shoot is cleared", async () => {
  const old = await withState();
  await leave(old);
  const next = await nextSeed(old.shoot);
  await restore(next, undefined);
  expect([old.shoot.all(), next.losses()]).toEqual([
    [],
    [expect.stringContaining("came without the Extension's state")],
  ]);
});

test("a shoot that refuses the state still moves, and both seeds report the loss", async () => {
  const old = await withState();
  old.shoot.create = () => Promise.reject(new ApiError(403, "no quota"));
  const next = await nextSeed(old.shoot);
  await restore(next, await leave(old));
  expect([old.losses(), next.losses()]).toEqual([
    [expect.stringMatching(/did not take the state.*no quota/)],
    [expect.stringContaining("lost: any pending reports")],
  ]);
});

test("the list of an earlier move is not taken, and a repeated restore is no loss", async () => {
  const first = await withState();
  const { shoot } = first;
  const firstState = await leave(first);
  const { binaryData } = listIn(shoot);
  const second = await nextSeed(shoot);
  await restore(second, firstState);
  await restore(second, firstState);
  const secondState = await leave(second);
  await shoot.patch("ConfigMap", listIn(shoot).metadata, { binaryData });
  const third = await nextSeed(shoot);
  await restore(third, secondState);
  expect([second.losses(), stateOn(third), third.losses().length]).toEqual([[], [], 1]);
});

test("a shoot that moves twice in its sleep has its state when it wakes", async () => {
  const first = await withState();
  let state = await leave(first);
  const [second, third] = [await nextSeed(first.shoot), await nextSeed(first.shoot)];
  for (const seed of [second, third]) await seed.edit(ASLEEP);
  await restore(second, state);
  state = await leave(second);
  await restore(third, state);
  expect(stateOn(third)).toEqual([]);
  await third.edit({ spec: { hibernation: null } });
  await third.ask("reconcile");
  await third.settle();
  expect([stateOn(third), first.shoot.all(), third.losses()]).toEqual([[CHAINS, COPY], [], []]);
});

test("removing the extension before the state is restored reports the loss", async () => {
  const old = await withState();
  const next = await nextSeed(old.shoot);
  await next.edit(ASLEEP);
  await restore(next, await leave(old));
  await remove(next);
  await next.settle();
  expect([next.extension(), old.shoot.all(), next.losses()]).toEqual([
    undefined,
    [],
    [expect.stringContaining("removed before the shoot's state was restored")],
  ]);
});

test("an Extension of release 0.2.0 gets its key without a reconciliation", async () => {
  const old = await withState();
  await old.kube.patch("Extension", ref, { status: { state: null } }, "status");
  await old.settle();
  const next = await nextSeed(old.shoot);
  await restore(next, await leave(old));
  expect(stateOn(next)).toEqual([CHAINS, COPY]);
});

test("what release 0.2.0 put into the state and the shoot is restored", async () => {
  const { state, inShoot } = JSON.parse(readFileSync(packagePath("test", "compat", "364e4f9", "move.json"), "utf8"));
  const next = await nextSeed(fakeKube());
  for (const object of inShoot) await next.shoot.create("ConfigMap", object);
  await restore(next, state);
  expect([stateOn(next), next.shoot.all(), next.losses()]).toEqual([[CHAINS, COPY], [], []]);
  expect(Object.keys(next.extension().status.state)).toEqual(["formatVersion", "key", "owner"]);
});

test("a state of an unknown format is kept, and no operator starts", async () => {
  const next = await nextSeed(fakeKube());
  await restore(next, { formatVersion: 3 });
  const { state, lastError } = next.extension().status;
  expect([state, next.kube.all("ManagedResource")]).toEqual([{ formatVersion: 3 }, []]);
  expect(lastError.description).toContain("Upgrade the extension on this seed");
});
