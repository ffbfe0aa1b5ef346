// The extension for seeds and the garden, its registration, its webhook, and taking over from upstream's.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { encodedData } from "../../kube/client.ts";
import { parseYaml, toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { writeConfigMaps } from "../../outputs/configmap/store.ts";
import { gardenletFor } from "../../sandbox/gardener/gardenlet.ts";
import { startSeed } from "../../sandbox/gardener/seed.ts";
import { joinShoot, startShootApi } from "../../sandbox/gardener/shoot.ts";
import { openCrd } from "../../sandbox/open-crd.ts";
import { execute } from "../../sandbox/processes.ts";
import { rolledOut } from "../../sandbox/sandbox.ts";
import { cli } from "../support/cli.ts";
import { controlPlaneObjects } from "../support/control-plane.ts";
import { blocksOf } from "../support/docs.ts";
import { inventoryOf, seedOptions } from "../support/gardener.ts";
import { useSite } from "../support/sandbox.ts";
import { finished, HARDENED, outcomeOf, reportOf, resource, runScan } from "../support/scans.ts";
import { needsPeer, needsShared, shared } from "../support/shared.ts";

const seed = useSite((site) => startSeed(site, seedOptions()));
const yamlOf = (path) => parseYaml(readFileSync(path, "utf8"), { origin: path, scalars: "kubernetes" });
const asSeed = () => gardenletFor(seed.kube, { name: "diki", namespace: "garden" });
const asGarden = () => gardenletFor(seed.kube, { name: "garden-diki", namespace: "garden" });
const render = (...values) =>
  execute(
    [
      seed.site.programs.helm,
      "template",
      "-n",
      "garden",
      packagePath("charts", "gardener-extension-diki"),
      "--values=-",
    ],
    toYaml(...values),
  );

async function scanned(name, spec = {}) {
  await rolledOut(seed, "garden");
  const scan = await runScan(seed, name, spec);
  const report = await reportOf(seed, scan);
  return [
    outcomeOf(scan).phase,
    scan.status.summary.errored,
    report.metadata["diki-functions"].cluster.name,
    ...report.providers.map(({ id }) => id).sort(),
  ].join(" ");
}

test("a seed is scanned, and where it is the garden's runtime cluster too, the garden comes first", async () => {
  await asSeed().reconcile({ class: "seed" });
  expect(await scanned("seed")).toBe("Completed 0 sandbox managedk8s");

  await seed.apply(...controlPlaneObjects("garden", "virtual-garden-"));
  await seed.install("runtime-extension-diki", {
    gardener: { runtimeCluster: { enabled: "true", priorityClassName: "gardener-garden-system-200" } },
  });
  await asGarden().reconcile({ class: "garden" });
  await asSeed().reconcile();
  expect(await scanned("garden")).toBe("Completed 0 garden managedk8s virtualgarden");
});

test("Diki scans the virtual garden too", async (context) => {
  needsPeer(context, "DIKI_BINARY");
  const scan = await runScan(seed, "diki", {
    engine: "Diki",
    rulesets: [{ id: "disa-kubernetes-stig", provider: "virtualgarden" }],
  });
  expect([outcomeOf(scan).phase, scan.status.summary.passed > 5]).toEqual(["Completed", true]);
});

test("when the garden's Extension goes, the seed's takes over with the scans", async () => {
  await asGarden().delete();
  await asSeed().reconcile();
  expect([await scanned("seed-again"), outcomeOf(await finished(seed, "garden")).phase]).toEqual([
    "Completed 0 sandbox managedk8s",
    "Completed",
  ]);
  await asSeed().delete();
  await expect
    .poll(async () =>
      (await inventoryOf(seed, "garden")).filter((name) => /(?<!to-gardener-extension-)diki/.test(name)),
    )
    .toEqual([]);
});

test("the registration passes Gardener's CRD, and the manual's values pass the chart", async (context) => {
  for (const values of blocksOf("docs/guides/gardener-landscape.md", "yaml"))
    expect(await render(...parseYaml(values, { origin: "manual", scalars: "kubernetes" }))).toContain("archive");
  needsShared(context);
  expect(
    await seed.kubectl([
      "create",
      "--dry-run=server",
      "--validate=strict",
      "--filename",
      packagePath("examples", "gardener", "extension.yaml"),
    ]),
  ).toContain("created");
});

test("a Shoot with a bad config is refused in the garden", async () => {
  const [
    {
      spec: {
        deployment: { admission },
      },
    },
  ] = yamlOf(packagePath("examples", "gardener", "extension.yaml"));
  const values = [admission.values, { image: { repository: "diki-functions" }, shoots: { ownerMaySet: ["schedule"] } }];
  // One API server stands for both the runtime cluster and the virtual garden.
  const serviceAccount = { name: "gardener-extension-diki-admission", namespace: "garden" };
  for (const virtualCluster of [
    { enabled: true, serviceAccount },
    { enabled: true, namespace: "extension-diki" },
  ])
    await seed.kubectl(["apply", "--filename=-"], await render(...values, { gardener: { virtualCluster } }));
  await seed.apply(openCrd("core.gardener.cloud/v1beta1", "Shoot"));
  await rolledOut(seed, "garden");
  const [shoot] = yamlOf(packagePath("examples", "gardener", "shoot.yaml"));
  const metadata = {
    name: "shop",
    namespace: "garden",
    labels: { "extensions.extensions.gardener.cloud/diki": "true" },
  };
  const answerTo = (providerConfig) =>
    seed
      .kubectl(
        ["create", "--dry-run=server", "--filename=-"],
        toYaml({ ...shoot, metadata, spec: { ...shoot.spec, extensions: [{ type: "diki", providerConfig }] } }),
      )
      .catch(({ message }) => message);
  await expect.poll(() => answerTo({ engine: "Diki" })).toMatch("engine: the landscape's operator decides this");
  expect(await answerTo({ schedule: { schedule: "0 0 31 2 *" } })).toMatch(
    /providerConfig: schedule.schedule: .*never fires/,
  );
  expect(await answerTo({ schedule: { scanTemplate: { spec: { dikiVersion: "v9" } } } })).toMatch(
    "not in the catalogue",
  );
  expect(await answerTo({ schedule: {} })).toMatch("created");
});

test("it takes over from upstream's extension in place", async (context) => {
  needsShared(context);
  const shoot = await joinShoot(seed.site, seed, "old", await startShootApi(seed.site, "old"));
  const { namespace } = shoot;
  const folder = shared("crds", "upstream-diki-operator");
  const labels = { app: "upstream" };
  const container = { name: "operator", image: "example.com/upstream:1" };
  const hook = {
    name: "old.example.com",
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { url: "https://127.0.0.1:1" },
  };
  const contents = {
    shoot: [
      ...readdirSync(folder).flatMap((file) => yamlOf(`${folder}/${file}`)),
      {
        apiVersion: "admissionregistration.k8s.io/v1",
        kind: "MutatingWebhookConfiguration",
        metadata: { name: "gardener-extension-diki" },
        webhooks: [hook],
      },
    ],
    seed: [
      {
        apiVersion: "apps/v1",
        kind: "Deployment",
        metadata: { name: "diki-operator", namespace },
        spec: {
          replicas: 0,
          selector: { matchLabels: labels },
          template: { metadata: { labels }, spec: { containers: [container] } },
        },
      },
    ],
  };
  for (const [side, objects] of Object.entries(contents)) {
    const metadata = { name: `extension-diki-${side}`, namespace };
    await seed.kube.create("Secret", { metadata, data: encodedData({ "data.yaml": toYaml(...objects) }) });
    await seed.kube.create("ManagedResource", {
      metadata,
      spec: { secretRefs: [{ name: metadata.name }], class: side === "seed" ? side : undefined },
    });
  }
  const spec = { rulesets: [{ ...HARDENED.rulesets[0], version: "v0.1.0" }] };
  const schedule = await until("upstream's CRDs", () =>
    shoot.kube.create(
      "ScheduledComplianceScan",
      resource("ScheduledComplianceScan", "weekly", {
        schedule: "0 0 1 1 *",
        successfulScansHistoryLimit: 3,
        scanTemplate: { spec },
      }),
    ),
  );
  await shoot.kube.patch(
    "ScheduledComplianceScan",
    schedule.metadata,
    { status: { lastScheduleTime: "2020-01-01T00:00:00Z" } },
    "status",
  );
  const ownerReferences = [
    { apiVersion: schedule.apiVersion, kind: schedule.kind, name: "weekly", uid: schedule.metadata.uid },
  ];
  const old = await until("the scan", () =>
    shoot.kube.create("ComplianceScan", { metadata: { name: "weekly-1", ownerReferences }, spec }),
  );
  const bytes = readFileSync(shared("samples", "upstream-diki-operator", "report.json"));
  const details = await writeConfigMaps(
    shoot.kube,
    { namePrefix: "old-", namespace: "kube-system" },
    { scan: { name: "weekly-1", uid: old.metadata.uid }, bytes, sha256: "" },
  );
  await shoot.kube.patch(
    "ComplianceScan",
    old.metadata,
    { status: { phase: "Completed", outputs: [{ outputName: "maps", phase: "Completed", details }] } },
    "status",
  );

  await shoot.gardenlet.reconcile();
  await until(
    "the old scan to count",
    async () => (await shoot.kube.get("ScheduledComplianceScan", schedule.metadata)).status.lastSuccessfulTime,
  );
  expect((await cli(["report", "get", "weekly-1", "--kubeconfig", shoot.kubeconfig])).stdout).toBe(`${bytes}`);
  expect(outcomeOf(await runScan(shoot, "new")).phase).toBe("Completed");
  expect(await shoot.kubectl(["get", "mutatingwebhookconfigurations", "-o", "name"])).not.toContain(
    "gardener-extension",
  );
});
