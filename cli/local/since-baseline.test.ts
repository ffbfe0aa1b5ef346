// Which findings of files are one, and where each output places what has changed.

import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { cli, folderWith } from "../../test/support/cli.ts";

const specOf = (privileged, hostPID = false) => ({
  hostPID,
  containers: [{ name: "main", image: "app:1", securityContext: { privileged } }],
});
const pod = (name, privileged) =>
  toYaml({ apiVersion: "v1", kind: "Pod", metadata: { name, namespace: "shop" }, spec: specOf(privileged) });
const job = (master, worker) => ({
  "job.yaml": toYaml({
    apiVersion: "kubeflow.org/v1",
    kind: "PyTorchJob",
    metadata: { name: "train", namespace: "shop" },
    spec: { Master: { template: { spec: master } }, Worker: { template: { spec: worker } } },
  }),
});
const run = (files, ...args) => cli(args, { cwd: folderWith(files)() });
const scan = (files, ...flags) => run(files, "scan", "--from=.", ...flags);

async function since(before) {
  const baseline = folderWith()("baseline.json");
  await scan(before, `--output=${baseline}`);
  return (after, ...flags) => scan(after, `--baseline=${baseline}`, "--fail-on=high", ...flags);
}

test("each pod template of an object has findings of its own, at its own lines", async () => {
  const gate = await since(job(specOf(true, true), specOf(false)));
  const after = job(specOf(true, true), specOf(true, true));
  const { code, stdout } = await gate(after);
  const lineOf = (text) => after["job.yaml"].split("\n").findLastIndex((line) => line.includes(text)) + 1;
  expect(code).toBe(2);
  for (const field of ["privileged", "hostPID"])
    expect(stdout).toMatch(
      new RegExp(`^New .*template: spec.Worker.template.spec.* job.yaml:${lineOf(field)} .*${field}`, "m"),
    );
  expect((await gate(job(specOf(false), specOf(true, true)))).code).toBe(2);
});

test("the waiver of one template accepts its cause under every rule, and not in another template", async () => {
  const before = job(specOf(false, true), specOf(false));
  const waive = [
    "waive",
    "PSS-B002",
    "PyTorchJob/train",
    "-n",
    "shop",
    "--from=.",
    "--justification=Needed.",
    "--dry-run",
  ];
  const waivers = `--waivers=${folderWith({ "w.yaml": (await run(before, ...waive)).stdout })("w.yaml")}`;
  const failedIn = async (files) => (await scan(files, waivers, "--format=markdown")).stdout.match(/^\|.*hostPID.*/gm);
  expect(await failedIn(before)).toBeNull();
  expect(await failedIn(job(specOf(false, true), specOf(false, true)))).toEqual([expect.stringContaining("Worker")]);
});

test("what is fixed is shown where it was, and SARIF names what is no longer checked", async () => {
  const others = {
    "dev/safe.yaml": pod("a", false),
    "prod/safe.yaml": pod("b", false),
    "old/pod.yaml": pod("old", true),
  };
  const gate = await since({ ...others, "dev/web.yaml": pod("web", true) });
  const after = { ...others, "prod/web.yaml": pod("web", true) };
  const [terminal, markdown, sarif] = await Promise.all(
    [[], ["--format=markdown"], ["--format=sarif", "--exclude=old"]].map((flags) => gate(after, ...flags)),
  );
  expect(terminal.stdout).toMatch(/^New +PSS-B003.* prod\/web.yaml.*^Fixed +PSS-B003[^\n]* dev\/web.yaml/ms);
  expect(markdown.stdout.split("### Fixed")[1]).toMatch(/PSS-B003.*dev\/web/);
  const notifications = JSON.parse(sarif.stdout).runs[0].invocations[0].toolExecutionNotifications;
  expect(notifications).toContainEqual({
    level: "warning",
    message: { text: expect.stringMatching(/^Pod shop\/old .*No longer checked/) },
    associatedRule: { id: "pod-security-standards/PSS-B003" },
  });
});

const rbac = (kind, name, rest) =>
  toYaml({ apiVersion: "rbac.authorization.k8s.io/v1", kind, metadata: { name }, ...rest });
const role = (resource) =>
  rbac("ClusterRole", "ci", { rules: [{ apiGroups: [""], resources: [resource], verbs: ["get"] }] });
const binding = (name) =>
  rbac("ClusterRoleBinding", name, {
    roleRef: { kind: "ClusterRole", name: "ci" },
    subjects: [{ kind: "User", name }],
  });

test.for([
  ["one name", "ci", "ci"],
  ["names of their own", "dev", "prod"],
])(
  "a wide role in one folder does not hide that its namesake has widened, under bindings of %s",
  async ([, dev, prod]) => {
    const before = {
      "dev/roles/ci.yaml": role("secrets"),
      "dev/bindings/ci.yaml": binding(dev),
      "prod/roles/ci.yaml": role("configmaps"),
      "prod/bindings/ci.yaml": binding(prod),
    };
    const gate = await since(before);
    // A role that is no nearer to one binding than to the other may replace either's.
    for (const file of ["prod/roles/ci.yaml", "elsewhere/ci.yaml"]) {
      const { code, stdout } = await gate({ ...before, [file]: role("secrets") }, "--fail-on=low");
      expect([code, stdout.match(/^New .*/gm)]).toEqual([
        2,
        [expect.stringMatching(/KH-602.* prod\/bindings\/ci.yaml/)],
      ]);
    }
    expect((await gate({ ...before, "dev/roles/ci.yaml": role("configmaps") }, "--fail-on=low")).code).toBe(0);
  },
);
