// A shoot's life with the extension. GARDENER_RESOURCE_MANAGER puts the real program in the stand-in's place.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { watch } from "../../kube/watch.ts";
import { parseOneYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { rulesOf } from "../../reports/schema.ts";
import { startGardener } from "../../sandbox/gardener/gardener.ts";
import { joinShoot, startShootApi } from "../../sandbox/gardener/shoot.ts";
import { cli } from "../support/cli.ts";
import { controlPlaneObjects, ENCRYPTION_KEY } from "../support/control-plane.ts";
import { statusesOf } from "../support/engine.ts";
import { inventoryOf, seedOptions } from "../support/gardener.ts";
import { kubeadmHost } from "../support/hosts.ts";
import { kubeadmFiles } from "../support/kubeadm.ts";
import { startReceiver } from "../support/receiver.ts";
import { reportProxy } from "../support/report-proxy.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, finished, outcomeOf, reportOf, resource, runScan, scanWhen } from "../support/scans.ts";
import { API_SERVER_LABELS, apiServerService, isAllowed } from "../support/seed-network.ts";
import { needsPeer } from "../support/shared.ts";

export function testLifeOfAShoot(operator) {
  const world = useSite(async (site) => {
    const archive = await startReceiver();
    const outputs = [
      {
        name: "archive",
        output: { webhook: { url: archive.url, credentialsRef: { name: "archive", namespace: "extension" } } },
      },
    ];
    const values = {
      settings: { outputs, maxConcurrentScans: 2, outputNetworks: [], nodeAccess: true },
      secrets: { archive: { "X-Key": "landscape-secret" } },
      shoots: { controlPlane: true, operator },
      reports: { enabled: true },
    };
    const { seed, shoot } = await startGardener(site, seedOptions(values));
    const everInShoot = [];
    const stopping = new AbortController();
    for (const kind of ["Job", "Pod", "Secret", "ConfigMap"])
      void watch(
        shoot.connection,
        kind,
        { signal: stopping.signal },
        { changed: (object) => everInShoot.push({ ...object, kind }), deleted() {} },
      );
    site.onStop(() => stopping.abort());
    await seed.apply(...controlPlaneObjects(shoot.namespace));
    await shoot.gardenlet.reconcile();
    return { seed, shoot, archive, everInShoot };
  });

  const onSeed = (kind, { namespace } = world.shoot) => world.seed.kube.list(kind, { namespace }, whole);
  const hang = async (shoot, name) => {
    await createScan(shoot, name);
    return scanWhen(shoot, name, ({ status }) => status.phase === "Running");
  };
  const example = parseOneYaml(readFileSync(packagePath("examples", "gardener", "shoot.yaml"), "utf8"), {
    origin: "example",
    scalars: "kubernetes",
  });
  const { providerConfig } = example.spec.extensions[0];

  test("a scan covers the shoot, its spec and its control plane, and names its cluster", async () => {
    const { seed, shoot, archive } = world;
    shoot.node.hostFolders.set("stand-in-node", kubeadmHost(await kubeadmFiles(), false)());
    const scan = await runScan(shoot, "first", {});
    const report = await reportOf(shoot, scan);
    expect(
      rulesOf(report)
        .filter(({ rule }) => rule.checks.some(({ status }) => status === "Errored"))
        .map(({ rule }) => rule),
    ).toEqual([]);
    expect(report.providers.map(({ id }) => id).sort()).toEqual(["garden", "gardener", "managedk8s"]);
    expect(report.metadata["diki-functions"].cluster).toEqual({
      id: expect.any(String),
      name: "shop",
      project: "demo",
      seed: "sandbox",
    });
    expect(["274882", "242379", "1001", "1002"].map((id) => statusesOf(report, id))).toEqual([
      "Passed",
      "Failed",
      "Passed",
      "Passed",
    ]);
    expect(report.metadata["diki-functions"].nodes).toHaveLength(1);
    expect(JSON.stringify(report)).not.toContain(ENCRYPTION_KEY);
    expect(archive.requests.map(({ headers }) => headers["x-key"])).toEqual(["landscape-secret"]);

    const mayGet = (what, namespace = shoot.namespace) =>
      seed
        .kubectl([
          "auth",
          "can-i",
          "get",
          what,
          "-n",
          namespace,
          `--as=system:serviceaccount:${shoot.namespace}:diki-runner`,
        ])
        .then(Boolean, () => false);
    expect(
      await Promise.all([
        mayGet("secret/encryption"),
        mayGet("secret/ca"),
        mayGet("secret/diki-output-0"),
        mayGet("secret/encryption", "garden"),
      ]),
    ).toEqual([true, false, false, false]);
  });

  test("the policies that Gardener's controller writes allow each connection that we need, and not another", async (context) => {
    needsPeer(context, "GARDENER_RESOURCE_MANAGER");
    const { seed, shoot } = world;
    await seed.kubectl(["label", "namespace", "extension-diki", "gardener.cloud/role=extension"]);
    // The controller writes a policy only where some pod has its label.
    await seed.apply(apiServerService(shoot.namespace), {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "kube-apiserver", namespace: shoot.namespace, labels: API_SERVER_LABELS },
      spec: {
        securityContext: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } },
        containers: [
          {
            name: "main",
            image: "registry.example.com/other:1",
            securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } },
          },
        ],
      },
    });
    await hang(shoot, "hangs-connected");
    const podOf = (container) =>
      until(container, () => seed.node.pods().findLast(({ processes }) => processes.has(container))?.pod.metadata);
    const [ours, scan, extension] = await Promise.all(["operator", "diki-scan", "extension"].map(podOf));
    const api = { namespace: shoot.namespace, labels: API_SERVER_LABELS };
    const alerting = { namespace: "garden", labels: { prometheus: "aggregate" } };
    const connections = [
      [ours, api, 443],
      [scan, api, 443],
      [extension, api, 443],
      [api, ours, 10443],
      [alerting, extension, 8080],
      [scan, ours, 10443],
    ];
    await expect
      .poll(() => Promise.all(connections.map((connection) => isAllowed(seed.kube, ...connection))))
      .toEqual([true, true, true, true, true, false]);
    await shoot.kubectl(["delete", "cscan", "hangs-connected"]);
    await seed.kubectl(["delete", "pod,service", "kube-apiserver", "-n", shoot.namespace]);
  });

  test("the proxy on the seed takes the shoot's tokens, and not the seed's", async () => {
    const { seed, shoot } = world;
    const proxy = await reportProxy(seed, shoot.namespace);
    const statusFor = async ({ connection }) =>
      (await proxy(connection.access.user.token, "/scans/first/report")).status;
    expect([await statusFor(shoot), await statusFor(seed)]).toEqual([200, 401]);
  });

  test("an image that cannot be pulled makes the Extension unhealthy until a scan starts, and the owner's mistake does not", async () => {
    const health = async () => (await onSeed("Extension"))[0].status.conditions[0];
    expect(outcomeOf(await runScan(world.shoot, "mistake", { outputs: [{ name: "absent" }] })).reason).toBe(
      "OutputNotFound",
    );
    expect((await health()).status).toBe("True");
    expect(outcomeOf(await runScan(world.shoot, "unpullable")).reason).toBe("ImagePullFailed");
    await expect.poll(health).toMatchObject({ status: "False", message: expect.stringContaining("pull secrets") });
    await runScan(world.shoot, "healed");
    await expect.poll(health).toMatchObject({ status: "True" });
    await world.shoot.kubectl(["delete", "cscan", "mistake", "unpullable", "healed"]);
  });

  test("it reports its health, beats, and refuses mistakes in the shoot", async () => {
    const { seed, shoot } = world;
    await expect
      .poll(async () =>
        (await onSeed("Extension"))[0].status.conditions?.map(({ type, status }) => `${type} ${status}`),
      )
      .toEqual(["ControlPlaneHealthy True"]);
    expect(
      (await seed.kube.get("Lease", { name: "gardener-extension-heartbeat", namespace: "extension-diki" })).spec
        .holderIdentity,
    ).toBe("gardener-extension-diki");
    await expect(createScan(shoot, "wrong", { dikiVersion: "v9" })).rejects.toThrow("not in the catalogue");
    await expect(shoot.gardenlet.reconcile({ providerConfig: { shedule: {} } })).rejects.toThrow(
      /ERR_CONFIGURATION_PROBLEM.*Did you mean "schedule"/,
    );
    await shoot.gardenlet.reconcile({ providerConfig: { shedule: null, ...providerConfig } });
    await expect.poll(() => shoot.kubectl(["get", "scscan", "gardener"])).toMatch(/0 0 \* \* 0 +Scheduled/);
  });

  test("one shoot's admin reaches nothing of another's, which has no workers", async () => {
    const { site, seed, shoot } = world;
    const other = await joinShoot(
      site,
      seed,
      "other",
      await startShootApi(site, "other", [
        "--runtime-config=apps/v1=false,batch/v1=false,autoscaling/v1=false,autoscaling/v2=false",
      ]),
    );
    await other.edit({
      spec: {
        provider: { workers: null },
        kubernetes: { kubeAPIServer: { structuredAuthentication: { configMapName: "in-garden" } } },
      },
    });
    await other.gardenlet.reconcile();
    const rulesets = [
      { id: "disa-kubernetes-stig", provider: "managedk8s" },
      { id: "security-hardened-shoot-cluster" },
    ];
    const workerless = await runScan(other, "workerless", { rulesets });
    expect([workerless.status.summary.errored, statusesOf(await reportOf(other, workerless), "2000")]).toEqual([
      0,
      "Skipped",
    ]);

    const victim = await hang(shoot, "hangs-victim");
    const before = await onSeed("Job");
    const forge = (name, status) => other.kube.patch("ComplianceScan", { name }, { status }, "status");
    // It would put back what the admin deletes here, and the force-deletion below must do without it.
    await other.stopResourceManager();
    await other.kubectl(["delete", "validatingadmissionpolicybinding,validatingwebhookconfiguration", "--all"]);
    await until("the policy to go", () =>
      other.kube.patch(
        "DikiVersionConfig",
        { name: "default" },
        { spec: { versions: [{ version: "v9.0.0", classification: "supported", rulesets: [] }] } },
      ),
    );
    expect(outcomeOf(await runScan(other, "chosen", { engine: "Diki", dikiVersion: "v9.0.0" })).reason).toBe(
      "InvalidRuleset",
    );

    await other.apply(
      resource("ReportOutput", "steal", {
        output: {
          webhook: { url: world.archive.url, credentialsRef: { name: "diki-output-0", namespace: other.namespace } },
        },
      }),
      resource("ReportOutput", "inward", { output: { webhook: { url: world.archive.url } } }),
      {
        apiVersion: "v1",
        kind: "ConfigMap",
        metadata: { name: "args", namespace: "default" },
        data: { args: '{"shootName":"shop","projectNamespace":"garden-demo"}' },
      },
    );
    const options = { ruleset: { configMapRef: { name: "args", namespace: "default", key: "args" } } };
    const thief = await runScan(other, "thief", {
      rulesets: [{ ...rulesets[1], options }],
      outputs: [{ name: "steal" }, { name: "inward" }],
    });
    expect(outcomeOf(thief).message).toMatch(/does not exist.*not public/);
    expect((await reportOf(other, thief)).metadata["diki-functions"].options[0].args.shootName).toBe("other");

    for (const name of ["hangs-victim", "hangs-1", "hangs-2", "hangs-3"]) await createScan(other, name);
    await until("two Jobs", async () => (await onSeed("Job", other)).length === 2);
    let most = 0;
    for (const name of ["hangs-3", "hangs-victim", "hangs-1", "hangs-2"]) {
      await forge(name, { phase: "Completed", run: victim.status.run });
      await forge(name, { phase: "Pending", run: null });
      most = Math.max(
        most,
        (await onSeed("Pod", other)).filter((pod) => scanOf(pod) && !["Succeeded", "Failed"].includes(pod.status.phase))
          .length,
      );
    }
    expect(most).toBeLessThanOrEqual(2);
    expect((await onSeed("Job")).map(({ metadata }) => [metadata.uid, metadata.deletionTimestamp])).toEqual(
      before.map(({ metadata }) => [metadata.uid, undefined]),
    );

    await other.edit({ metadata: { annotations: { "confirmation.gardener.cloud/force-deletion": "true" } } });
    await other.gardenlet.delete();
  });

  test("hibernation ends the Jobs, and scans go on after waking", async () => {
    const { shoot } = world;
    await shoot.setHibernation(true);
    await expect
      .poll(async () => (await onSeed("Pod")).filter(({ metadata }) => metadata.name.startsWith("diki-")))
      .toEqual([]);
    await createScan(shoot, "asleep");
    await shoot.setHibernation(false);
    expect(outcomeOf(await finished(shoot, "asleep")).phase).toBe("Completed");
    await scanWhen(shoot, "hangs-victim", ({ status }) => status.phase === "Running" && status.lostRuns?.length === 1);
    await shoot.kubectl(["delete", "cscan", "hangs-victim"]);
  });

  test("a migration deletes nothing in the shoot, and the running scan and the schedule go on", async () => {
    const { seed, shoot } = world;
    await hang(shoot, "hangs-migrated");
    const before = await inventoryOf(shoot);
    const state = await shoot.gardenlet.migrate();
    expect(await inventoryOf(shoot)).toEqual(expect.arrayContaining(before));
    await expect
      .poll(async () => (await inventoryOf(seed, shoot.namespace)).filter((name) => name.includes("diki")))
      .toEqual([]);

    await shoot.gardenlet.restore({ providerConfig }, state);
    await scanWhen(
      shoot,
      "hangs-migrated",
      ({ status }) => status.phase === "Running" && status.lostRuns?.length === 1,
    );
    await shoot.kubectl(["delete", "cscan", "hangs-migrated"]);
    await cli(["schedule", "run", "gardener", "--kubeconfig", shoot.kubeconfig]);
    await until(
      "the schedule",
      async () => (await shoot.kube.get("ScheduledComplianceScan", { name: "gardener" })).status.lastSuccessfulTime,
    );
  });

  test("deletion leaves nothing on either side, whatever users hold on to", { timeout: 200_000 }, async () => {
    const { seed, shoot, everInShoot } = world;
    await hang(shoot, "hangs-deleted");
    await shoot.kube.create("ReportOutput", {
      metadata: { name: "held", finalizers: ["example.com/never"] },
      spec: { output: { configMap: {} } },
    });
    await shoot.gardenlet.delete();
    for (const [cluster, namespace] of [[seed, shoot.namespace], [shoot]])
      await expect
        .poll(async () => (await inventoryOf(cluster, namespace)).filter((name) => name.includes("diki")))
        .toEqual([]);
    const others = everInShoot.filter(
      ({ kind, metadata }) => kind !== "ConfigMap" && metadata.namespace !== "diki-nodes",
    );
    expect(others.filter((object) => scanOf(object) || object.kind !== "Pod")).toEqual([]);
    expect([
      everInShoot.some(scanOf),
      /landscape-secret|bGFuZHNjYXBlLXNlY3JldA/.test(JSON.stringify(everInShoot)),
    ]).toEqual([true, false]);
  });
}
