// Ordinary bad days, on a real API server.

import { describe, expect, test } from "vitest";
import { AUTHOR_ANNOTATION, authorOf } from "../../crds/author.ts";
import { API_VERSION } from "../../crds/fields.ts";
import { WEBHOOK_NAME } from "../../crds/webhook.ts";
import { RESTRICTED } from "../../install/pod.ts";
import { whole } from "../../kube/client.ts";
import { containerStatusOf } from "../../kube/jobs.ts";
import { DELIVERY_LABEL, SCAN_CONTAINER, scanOf } from "../../kube/scan-objects.ts";
import { issueCertificate } from "../../lib/certificates.ts";
import { sha256 } from "../../lib/digest.ts";
import { pause, until } from "../../lib/time.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { cli } from "../support/cli.ts";
import { deepMetadata, HUGE_OPTIONS } from "../support/hostile.ts";
import { MODES, useMode } from "../support/modes.ts";
import { startReceiver } from "../support/receiver.ts";
import { useSandbox } from "../support/sandbox.ts";
import {
  belongingsOf,
  createOptions,
  createScan,
  evict,
  finished,
  HARDENED,
  outcomeOf,
  reportOf,
  resource,
  rulesFrom,
  runScan,
  scanWhen,
} from "../support/scans.ts";

describe.for(MODES)("%s", (mode) => {
  const sandbox = useMode(mode, { empty: true, values: [{ settings: { outputRetrySeconds: 0 } }] });
  const onHost = (kind) => sandbox.kube.list(kind, { labelSelector: DELIVERY_LABEL }, ({ metadata }) => metadata.name);
  const delivered = (name) =>
    scanWhen(
      sandbox,
      name,
      ({ status }) =>
        status.completionTime && !status.owed && status.outputs.every(({ phase }) => phase === "Completed"),
    );

  test("a report outlasts a dead output, a history of 0 and a restart, and the operator's output a deleted scan", async () => {
    let isDown = true;
    const taken = [];
    const { url } = await startReceiver(({ url, body }, response) =>
      isDown ? response.writeHead(503) : taken.push(`${url} ${sha256(body)}`),
    );
    await sandbox.upgrade({
      settings: {
        fallbackNamespace: "absent",
        outputs: [{ name: "archive", output: { webhook: { url: `${url}/archive` } } }],
      },
    });
    const schedule = {
      schedule: "@yearly",
      failedScansHistoryLimit: 0,
      successfulScansHistoryLimit: 0,
      scanTemplate: { spec: { ...HARDENED, outputs: [{ name: "hook" }] } },
    };
    await sandbox.apply(
      resource("ReportOutput", "hook", { output: { webhook: { url: `${url}/hook` } } }),
      resource("ScheduledComplianceScan", "s", schedule),
    );
    await cli(["schedule", "run", "s", "--kubeconfig", sandbox.kubeconfig]);
    const [scan, deleted] = await Promise.all([
      finished(
        sandbox,
        await until(
          "the scan",
          async () => (await sandbox.kube.get("ScheduledComplianceScan", { name: "s" })).status?.active?.name,
        ),
      ),
      runScan(sandbox, "deleted"),
    ]);
    expect([
      outcomeOf(scan).reason,
      scan.status.owed.outputs,
      (await reportOf(sandbox, scan)).providers.length,
    ]).toEqual(["OutputFailed", ["hook", "operator:archive"], 1]);
    await scanWhen(sandbox, "deleted", ({ status }) => status.owed.nextTryTime);
    await sandbox.kube.delete("ComplianceScan", deleted.metadata);
    await sandbox.node
      .pods()
      .find(({ processes }) => processes.has("operator"))
      .processes.get("operator")
      .stop("SIGKILL");
    isDown = false;
    const [first, second] = [scan, deleted].map(({ status }) => status.report.sha256);
    await expect
      .poll(() => taken.toSorted(), { timeout: 60_000 })
      .toEqual([`/archive ${first}`, `/archive ${second}`, `/hook ${first}`].sort());
    await expect
      .poll(async () => [
        ...(await onHost("ConfigMap")),
        ...(await onHost("Job")),
        ...(await sandbox.kube.list("ComplianceScan", {}, whole)),
      ])
      .toEqual([]);
    await sandbox.upgrade({});
  });

  test.runIf(mode === "bundled")(
    "an exporter that is killed or evicted loses nothing, and the scan says which it was",
    { repeats: Number(process.env.REPEATS ?? 0) },
    async () => {
      let hangs = true;
      const { url, requests } = await startReceiver(() => hangs && pause(600_000));
      await sandbox.apply(resource("ReportOutput", "slow", { output: { webhook: { url } } }));
      const podOf = async (name) => {
        await createScan(sandbox, name, { ...HARDENED, outputs: [{ name: "slow" }] });
        await scanWhen(sandbox, name, ({ status }) => status.report);
        return sandbox.node.pods().find(({ pod }) => scanOf(pod)?.name === name);
      };
      const [killed, { pod }] = await Promise.all(["killed", "evicted"].map(podOf));
      // The status has the digest before the exporter has sent anything.
      await expect.poll(() => requests.length).toBe(2);
      hangs = false;
      await killed.processes.get("report-exporter").stop("SIGKILL");
      await evict(sandbox, pod);
      const scans = await Promise.all(["killed", "evicted"].map(delivered));
      expect(scans.map(outcomeOf)).toMatchObject([
        { reason: "ExportFailed" },
        { reason: "Interrupted", message: expect.stringContaining("evicted") },
      ]);
      await sandbox.kubectl(["delete", "compliancescan", "killed", "evicted"]);
      await sandbox.kubectl(["delete", "reportoutput", "slow"]);
    },
  );
});

describe("a scan whose Pod is evicted before its first store", () => {
  const real = commandsFor();
  const started = new Map();
  // The node adds the container's arguments. The shell drops them, where `sleep` would refuse them and end the scan.
  const hangs = ["/bin/sh", "-c", "exec sleep 600"];
  const sandbox = useSandbox({
    empty: true,
    commandOf: (container, pod) =>
      container.name === SCAN_CONTAINER && started.set(pod.metadata.uid, pod).size === 1 ? hangs : real(container, pod),
  });

  test("runs again", async () => {
    await createScan(sandbox, "evicted");
    const pod = await until("its Pod", () => [...started.values()][0]);
    await until(
      "the scan's container to run",
      async () => containerStatusOf(await sandbox.kube.get("Pod", pod.metadata), SCAN_CONTAINER)?.state.running,
    );
    await evict(sandbox, pod);
    const { status } = await finished(sandbox, "evicted");
    expect([status.phase, status.lostRuns, started.size], status.conditions[0].message).toEqual([
      "Completed",
      [expect.stringContaining("evicted")],
      2,
    ]);
  });
});

describe("what is wrong is said", () => {
  const sandbox = useSandbox({ empty: true, values: [{ settings: { maxConcurrentScans: 1 } }] });
  const says = (name, pattern) =>
    scanWhen(sandbox, name, ({ status }) => pattern.test(status.conditions[0].message), 15_000);
  const inHost = (...args) => sandbox.kubectl([...args, "--namespace=diki-system"]);

  test.for([
    ["count/jobs.batch=0", "jobs"],
    ["count/pods=1", "pods"],
  ])("the quota %s shows, and the scan runs when it is lifted", async ([limit, name]) => {
    await inHost("create", "quota", name, `--hard=${limit}`);
    await inHost("wait", `quota/${name}`, "--for=jsonpath={.status.used}");
    await createScan(sandbox, name);
    await says(name, /exceeded quota/);
    await inHost("delete", "quota", name);
    expect(outcomeOf(await finished(sandbox, name)).phase).toBe("Completed");
  });

  test.for([
    { group: "", plural: "pods", reason: "PodRejected", probe: ["run", "probe"] },
    { group: "batch", plural: "jobs", reason: "JobRejected", probe: ["create", "job", "probe"] },
  ])("a policy that refuses $plural fails the scan, whatever its name", async ({ group, plural, reason, probe }) => {
    const answer = plural === "jobs" ? "RequestEntityTooLarge" : "Forbidden";
    const apiVersion = "admissionregistration.k8s.io/v1";
    const metadata = { name: `quota-of-${plural}` };
    const resourceRules = [{ apiGroups: [group], apiVersions: ["v1"], operations: ["CREATE"], resources: [plural] }];
    await sandbox.apply(
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicy",
        metadata,
        spec: {
          matchConstraints: { resourceRules },
          validations: [{ expression: "false", reason: answer, message: "exceeded quota: Ask the platform team." }],
        },
      },
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicyBinding",
        metadata,
        spec: { policyName: metadata.name, validationActions: ["Deny"] },
      },
    );
    const isRefused = () =>
      sandbox.kubectl([...probe, "--image=a", "--dry-run=server"]).then(
        () => false,
        () => true,
      );
    await until("the policy", isRefused);
    await createScan(sandbox, `refused-${plural}`);
    await says(`refused-${plural}`, /Ask the platform team/);
    expect(outcomeOf(await finished(sandbox, `refused-${plural}`)).reason).toBe(reason);
    await sandbox.kubectl(["delete", "validatingadmissionpolicybinding", metadata.name]);
    await until("its end", async () => !(await isRefused()));
  });

  test("a sidecar that never exits holds up neither its scan nor the next", async () => {
    const tls = await issueCertificate(["127.0.0.1"], 1);
    const patch = btoa(
      JSON.stringify([
        { op: "add", path: "/spec/containers/-", value: { name: "mesh", image: "mesh", securityContext: RESTRICTED } },
      ]),
    );
    const injector = await startReceiver(({ body }, response) => {
      const answer = { uid: JSON.parse(body).request.uid, allowed: true, patchType: "JSONPatch", patch };
      response
        .setHeader("content-type", "application/json")
        .write(JSON.stringify({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response: answer }));
    }, tls);
    const rules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }];
    const webhook = {
      name: "mesh.example.com",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { url: injector.url, caBundle: btoa(tls.ca) },
      rules,
    };
    await sandbox.apply({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "MutatingWebhookConfiguration",
      metadata: { name: "mesh" },
      webhooks: [webhook],
    });
    await until("the webhook", async () =>
      (await sandbox.kubectl(["run", "probe", "--image=a", "--dry-run=server", "-o=json"])).includes("mesh"),
    );
    const scans = await Promise.all(["meshed-1", "meshed-2"].map((name) => runScan(sandbox, name)));
    expect(scans.map(({ status }) => status.phase)).toEqual(["Completed", "Completed"]);
    await expect.poll(() => belongingsOf(sandbox, scans[1])).toEqual(["ConfigMap"]);
    await sandbox.kubectl(["delete", "mutatingwebhookconfiguration", "mesh"]);
  });

  test("the webhook stamps the author, and without it the policy refuses a stamp that is false or stale", async () => {
    await sandbox.kubectl(["create", "clusterrolebinding", "dev", "--clusterrole=cluster-admin", "--user=dev"]);
    const spec = { rules: ["2008"], targets: [{ name: "a" }], justification: "Why." };
    const waiver = (name, author) =>
      JSON.stringify({
        ...resource("ComplianceWaiver", name, spec),
        metadata: { name, annotations: { [AUTHOR_ANNOTATION]: author } },
      });
    const create = (name, author) => sandbox.kubectl(["create", "--as=dev", "-f", "-"], waiver(name, author));
    const edit = (patch) => sandbox.kube.patch("ComplianceWaiver", { name: "stamped" }, patch);
    await until("the webhook", () => create("stamped", "boss"));
    expect(authorOf(await edit({ metadata: { annotations: { [AUTHOR_ANNOTATION]: null } } }))).toBe("dev");

    await sandbox.kubectl(["delete", "mutatingwebhookconfiguration", WEBHOOK_NAME]);
    let count = 0;
    await expect
      .poll(() => create(`false-${count++}`, "boss").catch(String))
      .toContain("must name whoever last changed the spec");
    await expect(edit({ spec: { justification: "Another's words." } })).rejects.toThrow("must name whoever");
    expect(authorOf(await edit({ metadata: { labels: { a: "b" } } }))).toBe("dev");
    await sandbox.kubectl(["delete", "compliancewaiver", "--all"]);
  });

  test("a scan that is restored from a backup does not run again", async () => {
    const { metadata, spec } = await runScan(sandbox, "saved");
    await sandbox.kube.delete("ComplianceScan", metadata);
    await sandbox.kube.create("ComplianceScan", {
      metadata: { name: "saved", annotations: metadata.annotations },
      spec,
    });
    const restored = await finished(sandbox, "saved");
    expect([outcomeOf(restored), restored.status.run]).toEqual([
      { phase: "Failed", reason: "Restored", message: expect.stringContaining(metadata.uid) },
      undefined,
    ]);
  });

  test("deep objects and huge options cost only themselves, also after a restart", async () => {
    await sandbox.kube.create("Pod", {
      metadata: { ...deepMetadata("zz-deep", "v1"), namespace: "default" },
      spec: { containers: [{ name: "a", image: "a" }] },
    });
    const deep = await sandbox.kube.create("ComplianceScan", {
      metadata: deepMetadata("zz-deep", API_VERSION),
      spec: HARDENED,
    });
    expect(JSON.stringify(deep.metadata.managedFields)).toContain('{"f:a":'.repeat(130));
    await sandbox.node
      .pods()
      .find(({ processes }) => processes.has("operator"))
      .processes.get("operator")
      .stop("SIGKILL");
    for (const [name, text] of Object.entries(HUGE_OPTIONS)) {
      await createOptions(sandbox, name, text);
      expect(outcomeOf(await runScan(sandbox, name, rulesFrom(name))).reason).toBe("InvalidOptions");
    }
    expect((await runScan(sandbox, "after", {})).status).toMatchObject({ phase: "Completed", summary: { errored: 0 } });
  });
});
