import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { judgeFiles, readConfig } from "../../cli/local/scan.ts";
import { annexOf } from "../../reports/annex.ts";
import { fieldOf } from "../../reports/facts/stored.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import { cli, cliInShell, folderWith, withRoomFor } from "../../test/support/cli.ts";
import { seeded } from "../../test/support/random.ts";
import { openFindingsOf } from "../evidence/files/annex.ts";
import { parseManifestYaml } from "../evidence/files/manifest-yaml.ts";
import { fixesFor } from "./apply.ts";
import { patchOf } from "./patch.ts";
import { placeFindings } from "./plan.ts";
import { remedyOf } from "./remedies.ts";

const config = readConfig({ ruleset: ["kubernetes-hardening", "pod-security-standards", "security-hardened-k8s"] });

async function fixed(text, isRisky) {
  const file = folderWith({ "app.yaml": text })("app.yaml");
  const { report, files } = await judgeFiles(config, [file], {});
  const findings = openFindingsOf(report).filter(({ status }) => status === "Failed");
  const named = isRisky ? findings.map(ruleNameOf) : [];
  const { texts } = fixesFor(placeFindings(findings, annexOf(report), files, Number.POSITIVE_INFINITY), named);
  const mendable = findings.filter((one) => remedyOf(one, fieldOf(annexOf(report), one)));
  return { mendable, after: texts.get(file)?.after ?? text };
}

function manifestFrom({ chance, pick }) {
  const some = (fields) => Object.fromEntries(Object.entries(fields).filter(() => chance(0.4)));
  const container = (name) => ({
    name,
    ...some({
      securityContext: some({
        privileged: chance(0.5),
        allowPrivilegeEscalation: chance(0.5),
        runAsUser: 1000,
        readOnlyRootFilesystem: false,
        capabilities: some({ drop: ["NET_RAW"], add: ["NET_BIND_SERVICE"] }),
        seccompProfile: { type: pick(["Unconfined", "RuntimeDefault"]) },
      }),
    }),
    image: "app:1",
    ...some({ args: ["yes", "0644", "two\nlines\n"] }),
  });
  const spec = {
    ...some({ hostPID: true, securityContext: some({ fsGroup: 1 }), initContainers: [container("init")] }),
    containers: ["web", "proxy"].slice(Number(chance(0.5))).map(container),
  };
  const metadata = { name: "app", namespace: "shop" };
  return pick([
    { apiVersion: "v1", kind: "Pod", metadata, spec },
    { apiVersion: "apps/v1", kind: "Deployment", metadata, spec: { template: { spec } } },
    { apiVersion: "batch/v1", kind: "CronJob", metadata, spec: { jobTemplate: { spec: { template: { spec } } } } },
  ]);
}

function spellingOf(manifest, { chance, pick }) {
  let text = chance(0.15)
    ? JSON.stringify(manifest, null, pick([0, 2, "\t"]))
    : stringify(manifest, {
        version: "1.1",
        indent: pick([2, 4]),
        indentSeq: chance(0.5),
        collectionStyle: pick(["any", "any", "flow"]),
        defaultStringType: pick(["PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE"]),
        defaultKeyType: "PLAIN",
      }).replace(/image: .*/g, "$& # kept");
  if (!text.startsWith("{") && chance(0.5)) text = `# A title\n\n---\n${text}\n\n`;
  if (chance(0.3)) text = text.trimEnd();
  if (chance(0.3)) text = text.replaceAll("\n", "\r\n");
  return chance(0.2) ? `\ufeff${text}` : text;
}

function leavesOf(value, path = "") {
  if (value === null || typeof value !== "object") return [`${path}=${value}`];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

const SAFE = /\.(allowPrivilegeEscalation=false|seccompProfile\.type=RuntimeDefault)$/;
const OWN =
  /\.(allowPrivilegeEscalation|seccompProfile\.type|runAsNonRoot|readOnlyRootFilesystem|privileged|capabilities\.drop\.\d|automountServiceAccountToken|hostPID)=/;

test("fix changes no field but its own, keeps the spelling, ends each finding that it knows, and then rests", async () => {
  for (let seed = 1; seed <= 80; seed++) {
    const random = seeded(seed);
    const manifest = manifestFrom(random);
    const before = spellingOf(manifest, random);
    const isRisky = seed % 2 === 0;
    const { after } = await fixed(before, isRisky);
    const about = `seed ${seed}:\n${after}`;
    const was = leavesOf(manifest);
    const is = leavesOf(parseManifestYaml(after.replace("\ufeff", ""), "it", 1).filter(Boolean)[0]);
    expect(
      is.filter((leaf) => !was.includes(leaf) && !(isRisky ? OWN : SAFE).test(leaf)),
      about,
    ).toEqual([]);
    expect(
      was.filter((leaf) => !is.includes(leaf) && !(isRisky && OWN.test(leaf))),
      about,
    ).toEqual([]);
    const marksOf = (text) => [text[0], text.match(/#.*/g), /(?<!\r)\n/.test(text), text.endsWith("\n")];
    expect(marksOf(after), about).toEqual(marksOf(before));
    // As two documents, so that a hunk can span both.
    const twice = (text) => `${text.trimEnd()}\n---\n${text}`;
    if (after !== before)
      expect(
        applyPatch(twice(before), patchOf("it", twice(before), twice(after)), { autoConvertLineEndings: false }),
        about,
      ).toBe(twice(after));
    const again = await fixed(after, isRisky);
    expect(again.after, about).toBe(after);
    if (isRisky) expect(again.mendable.map(ruleNameOf), about).toEqual([]);
  }
});

const POD = `apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop}
spec:
  containers:
  - name: web # the only one
    image: 'web:1'
    securityContext:
      privileged: true
`;

test("it prints a patch unless told to write, and removes privileged only for a rule that is named", async () => {
  const file = folderWith({ "pod.yaml": POD });
  const run = (...args) => cli(["fix", "--from", ".", ...args], { cwd: file() });
  const { stdout, stderr } = await run();
  expect(stdout.match(/^[-+] .*/gm)).toEqual([
    "+  securityContext:",
    "+    seccompProfile:",
    "+      type: RuntimeDefault",
  ]);
  expect([stderr, readFileSync(file("pod.yaml"), "utf8")]).toEqual([
    expect.stringMatching(/pod.yaml:9 .*takes --rule/),
    POD,
  ]);
  await run("--write", "--rule=KH-701");
  expect(readFileSync(file("pod.yaml"), "utf8")).toMatch("privileged: false\n      allowPrivilegeEscalation: false\n");
});

test("it says why it leaves a field under an anchor", async () => {
  const text = POD.replace("securityContext:", "securityContext: &shared");
  const { stdout, stderr } = await cli(["fix", "--from=.", "--rule=KH-701"], {
    cwd: folderWith({ "pod.yaml": text })(),
  });
  expect(stdout).not.toContain("privileged: false");
  expect(stderr).toMatch(/KH-701.*edited by hand, since it lies under a YAML anchor/);
});

test("a finding about a host port points at that port, whatever its address and protocol", async () => {
  const text = `${POD}    ports:
    - {containerPort: 53, hostPort: 5353, protocol: UDP}
    - {containerPort: 80, hostPort: 8080, hostIP: "::1"}
`;
  const { stdout } = await cli(["scan", "--from=.", "--ruleset=kubernetes-hardening", "--format=sarif"], {
    cwd: folderWith({ "pod.yaml": text })(),
  });
  const ports = JSON.parse(stdout).runs[0].results.filter(({ ruleId }) => ruleId.endsWith("KH-711"));
  expect(ports.map(({ locations }) => locations[0].physicalLocation.region.startLine)).toEqual([11, 12]);
});

const podNamed = (name) => POD.replace("name: web,", `name: ${name},`);

test("--write lists what it changed, and names and skips what is read-only or outside --from", async () => {
  const names = ["app/locked.yaml", "app/open.yaml", "app-2/outside.yaml"];
  const file = folderWith(Object.fromEntries(names.map((name, index) => [name, podNamed(`pod-${index}`)])));
  chmodSync(file("app/locked.yaml"), 0o444);
  chmodSync(file("app/open.yaml"), 0o664);
  symlinkSync("../app-2/outside.yaml", file("app/link.yaml"));
  const from = ["app/link.yaml", "app/locked.yaml", "app/open.yaml"];
  expect(await cli(["fix", "--write", "--from", ...from], { cwd: file() })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Changed app\/open.yaml: .*KH-.*\n$/),
    stderr: expect.stringMatching(
      /Skipped app\/locked.yaml: it is read-only.*Skipped app\/link.yaml: .* outside .*in 1 file/s,
    ),
  });
  await cli(["fix", "--write", "--from", "app"], { cwd: file() });
  expect(names.map((name) => readFileSync(file(name), "utf8").includes("RuntimeDefault"))).toEqual([
    false,
    true,
    false,
  ]);
  expect(statSync(file("app/open.yaml")).mode & 0o777).toBe(0o664);
});

test("--write leaves a file as it was if there is no room for it, fixes the others and exits 1", async () => {
  const large = `${podNamed("large")}# ${"x".repeat(2000)}\n`;
  const file = folderWith({ "large.yaml": large, "small.yaml": POD });
  expect(await cliInShell(withRoomFor(1), ["fix", "--write", "--from", "."], { cwd: file() })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Changed small.yaml: .*\n$/),
    stderr: expect.stringMatching(/large.yaml cannot be written: EFBIG.*in 1 file/s),
  });
  expect([readdirSync(file()), readFileSync(file("large.yaml"), "utf8")]).toEqual([
    ["large.yaml", "small.yaml"],
    large,
  ]);
});

test("SARIF shows a cause once at its line, with its fix and its state against the baseline", async () => {
  const file = folderWith({ "old/pod.yaml": POD.replace("true", "false"), "new/pod.yaml": POD });
  await cli(["scan", "--from", ".", "--output", file("old.json")], { cwd: file("old") });
  const { stdout } = await cli(["scan", "--from", ".", "--baseline", file("old.json"), "--format=sarif"], {
    cwd: file("new"),
  });
  const results = JSON.parse(stdout).runs.flatMap((run) => run.results);
  const added = results.filter(({ baselineState }) => baselineState === "new");
  expect(added.map(({ locations }) => locations[0].physicalLocation.region.startLine)).toEqual([9]);
  expect(added[0].fixes[0].artifactChanges[0].replacements[0].insertedContent.text).toContain("false");
  expect(results.some(({ baselineState }) => baselineState === "unchanged")).toBe(true);
});

test("a finding about rights points at its rule, or at its subject", async () => {
  const text = `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
rules:
- {verbs: [get], apiGroups: [""], resources: [secrets]}
- {verbs: ["*"], apiGroups: [""], resources: [events]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: readers}
roleRef: {kind: ClusterRole, name: reader}
subjects:
- {kind: Group, name: devs}
- {kind: ServiceAccount, name: web, namespace: shop}
`;
  const { stdout } = await cli(["scan", "--from=a.yaml", "--ruleset=kubernetes-hardening", "--format=sarif"], {
    cwd: folderWith({ "a.yaml": text })(),
  });
  const places = JSON.parse(stdout).runs[0].results.flatMap(({ message, locations: [{ physicalLocation }] }) => {
    const [named] = /devs|shop\/web|events/.exec(message.text) ?? [];
    return named ? `${named}:${physicalLocation.region.startLine}` : [];
  });
  expect(places).toEqual(["devs:13", "shop/web:14", "events:6"]);
});
