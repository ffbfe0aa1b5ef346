import { cpSync, existsSync, rmSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "../lib/package.ts";
import { cli, cliInShell, folderWith, withClosedPipe, withRoomFor } from "../test/support/cli.ts";
import { keyPair, reportWith, ruleWith } from "../test/support/reports.ts";

const key = keyPair();
const report = reportWith([ruleWith("2001", "Failed")], "2026-01-01T00:00:00Z");
const file = folderWith({
  "good.json": report,
  "changed.json": report,
  "expected.txt": "absent\n",
  "pod.yaml": { apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec: { containers: [{ name: "a" }] } },
});
const options = { cwd: file() };
const PACKAGE = "report package good.json --since=2026-01-01 --until=2026-06-01";

beforeAll(async () => {
  cpSync(key.public, file("key.pub"));
  await cli(["report", "sign", "good.json", "--key", key.secret], options);
  cpSync(file("good.json.sigstore.json"), file("changed.json.sigstore.json"));
  cpSync(file("pod.yaml"), file("changed.json"));
  cpSync(packagePath("examples", "policies"), file("policies"), {
    recursive: true,
    filter: (path) => !/\.(pass|fail)\./.test(path),
  });
  await cli(`${PACKAGE} --dir=gaps`.split(" "), options);
});

// `start --fail-on` needs an operator, and is in test/e2e/manual.test.ts.
test.for([
  "scan --from pod.yaml --fail-on low --output -",
  "scan --from pod.yaml --fail-on low --output /dev/stdout --format sarif",
  "policy test policies",
  "report verify good.json changed.json --key key.pub",
  "report generate good.json changed.json --key key.pub --allow-hand-signed",
  "report diff --old good.json --new changed.json --key key.pub --allow-hand-signed",
  "report get ./changed.json --key key.pub",
  "report fleet good.json --expect expected.txt",
  `${PACKAGE} --dir=new`,
  "report verify-package gaps",
])("closed pipes leave exit code 2: %s", async (line) => {
  for (const redirection of [">&3", ">&3 2>&3"]) {
    rmSync(file("new"), { recursive: true, force: true });
    const { code, stderr } = await cliInShell(withClosedPipe(redirection), line.split(" "), options);
    expect([code, stderr], redirection).toEqual([2, expect.not.stringContaining("EPIPE")]);
  }
});

test("a closed pipe leaves a success and a failure as they are", async () => {
  const run = (from) => cliInShell(withClosedPipe(">&3 2>&3"), ["scan", "--from", from], options);
  expect(await Promise.all([run("pod.yaml"), run("absent.yaml")])).toMatchObject([{ code: 0 }, { code: 1 }]);
});

test.skipIf(!existsSync("/dev/full")).for(["--help", "scan --from pod.yaml", "report verify-package gaps"])(
  "a full device is named, with exit code 1: %s",
  async (line) => {
    expect(await cliInShell('"$@" >/dev/full', line.split(" "), options)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Standard output cannot be written: ENOSPC: no space left on device."),
    });
  },
);

test("a report of which the shell's file takes only a part is a failure", async () => {
  expect(
    await cliInShell(withRoomFor(1, ">cut.json"), ["scan", "--from=pod.yaml", "--output=-"], options),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Standard output cannot be written: EFBIG"),
  });
});
