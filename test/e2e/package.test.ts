// The ways in which a user gets and runs the package.
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PACKAGE_VERSION, packagePath } from "../../lib/package.ts";
import { CLI, cli, command, folderWith, ONLINE } from "../support/cli.ts";
import { expectVisibleLibraries } from "../support/libraries.ts";

test("the tarball shows its libraries, and its demo runs outside the checkout", { tags: "release" }, async () => {
  const file = folderWith({ "package.json": {} });
  // The scripts would rebuild dist/ under the other tests.
  const source = folderWith();
  await command([
    "cp",
    "-r",
    ...JSON.parse(readFileSync(packagePath("package.json"), "utf8")).files.map((name) => packagePath(name)),
    source(),
  ]);
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  await command(["sh", "-c", "cat > package.json"], { cwd: source(), input: JSON.stringify(manifest) });
  const packed = await command(["npm", "pack", "--silent", source()], { cwd: file() });
  const unpacked = folderWith();
  await command(["tar", "-xzf", file(packed.stdout.trim()), "-C", unpacked()]);
  await expectVisibleLibraries(unpacked("package"));
  expect(
    await command(["npm", "install", "--no-audit", `./${packed.stdout.trim()}`], { cwd: file(), env: ONLINE }),
  ).toMatchObject({
    code: 0,
  });
  expect(readdirSync(file("node_modules")).filter((name) => !name.startsWith("."))).toEqual(["diki-functions"]);
  const { code, stdout } = await command([file("node_modules/.bin/diki-functions"), "demo"], { cwd: file() });
  expect(code).toBe(0);
  expect(stdout).toMatch(/1\. Gives a node.*2001[\s\S]*Deployment shop\/storefront/);
});

test("it installs globally from a git URL", { tags: "release", timeout: 600_000 }, async () => {
  const repository = folderWith()();
  const prefix = folderWith();
  const git = ["git", `--git-dir=${repository}`, `--work-tree=${packagePath()}`];
  for (const args of [
    ["init"],
    ["add", "."],
    ["-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-m", "All"],
  ])
    await command([...git, ...args], { cwd: packagePath() });
  const installed = await command(["npm", "install", "--global", `--prefix=${prefix()}`, `git+file://${repository}`], {
    cwd: prefix(),
    env: ONLINE,
  });
  const { stdout } = await command([prefix("bin", "kubectl-diki"), "--version"]);
  expect(stdout, installed.stderr).toBe(`${PACKAGE_VERSION}\n`);
});

test("without the programs or an installer, one line says what to install", async () => {
  const file = folderWith();
  const { code, stderr } = await cli(["sandbox", "--dir", file()], { env: { PATH: file(), XDG_CACHE_HOME: file() } });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^Put etcd, kube-apiserver.* on PATH, or install micromamba.*\n$/),
  ]);
});

function processesUnder(dir) {
  const read = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  return readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && read(pid).includes(`${dir}/diki-`));
}

test("a sandbox that is killed leaves no process and no data behind", async () => {
  const file = folderWith();
  const scratch = folderWith()();
  const child = spawn(process.execPath, [CLI, "sandbox", "--empty", "--dir", file()], {
    env: { ...process.env, TMPDIR: scratch },
    stdio: "ignore",
  });
  try {
    await expect.poll(() => existsSync(file("kubeconfig")), { timeout: 100_000 }).toBe(true);
    expect(processesUnder(scratch).length).toBeGreaterThanOrEqual(4);
  } finally {
    child.kill("SIGKILL");
  }
  await expect.poll(() => [processesUnder(scratch), readdirSync(scratch)]).toEqual([[], []]);
});
