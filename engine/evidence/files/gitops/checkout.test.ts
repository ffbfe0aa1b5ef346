import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../../test/support/cli.ts";
import { Stage } from "../render/stage.ts";
import { repositoryAround } from "../repository.ts";
import { checkoutOf } from "./checkout.ts";
import { hostAndPathOf } from "./git-address.ts";

const url = "https://git.example.com/acme/infra";

/** `app/state` says "old" at the tag v1 and the branch stable, and "new" in the work tree. */
function repositoryWith(origin) {
  for (const name of ["GITHUB_BASE_REF", "GITHUB_REF_NAME", "CI_DEFAULT_BRANCH"]) vi.stubEnv(name, "");
  const folder = folderWith({ "app/state": "old", "flux/app/state": "near", ".gitattributes": "* filter=own" });
  const identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"];
  const git = (...args) => `${execFileSync("git", ["-C", folder(), ...identity, ...args], { stdio: "pipe" })}`.trim();
  for (const line of [
    "init -b main",
    `remote add origin ${origin}`,
    "add -A",
    "commit -m a",
    "tag v1",
    "branch stable",
  ])
    git(...line.split(" "));
  writeFileSync(folder("app/state"), "new");
  git("commit", "-am", "b");
  return { folder, git };
}

async function stateIn(root, source, inputs = []) {
  const stage = new Stage({});
  onTestFinished(() => stage.remove());
  const holder = { repository: repositoryAround([root]), path: join(root, "flux/release.yaml") };
  const { path } = await checkoutOf(
    { holder, stage, async noteBuilds() {}, noteInputs: (some) => inputs.push(...some) },
    source,
    "app",
  );
  return readFileSync(join(path, "app/state"), "utf8");
}

test.for([
  ["git@git.example.com:acme/infra.git", "git.example.com/acme/infra"],
  ["ssh://git@git.example.com:22/Acme/infra.git/", "git.example.com/acme/infra"],
  ["https://user:word@git.example.com/acme/infra", "git.example.com/acme/infra"],
  ["https://other.example.com/x@git.example.com/acme/infra", "other.example.com/x@git.example.com/acme/infra"],
  ["git@ssh.dev.azure.com:v3/acme/shop/infra", "dev.azure.com/acme/shop/_git/infra"],
  ["/srv/mirror/infra", undefined],
  ["file:///srv/mirror/infra", undefined],
])("%s is %s", ([spelling, name]) => expect(hostAndPathOf(spelling)).toBe(name));

test("a source is the work tree, a revision that git has, or not judged", async () => {
  const { folder, git } = repositoryWith("git@git.example.com:acme/infra.git");
  git("config", "filter.own.smudge", `touch ${folder("ran")}`);
  for (const revision of [undefined, "HEAD", "refs/heads/main"])
    expect(await stateIn(folder(), { url, revision })).toBe("new");
  for (const revision of ["stable", "refs/tags/v1", git("rev-parse", "v1")])
    expect(await stateIn(folder(), { url, revision })).toBe("old");
  expect(existsSync(folder("ran"))).toBe(false);
  const inputs = [];
  await expect(stateIn(folder(), { url, revision: "master" }, inputs)).rejects.toThrow("git does not have");
  expect(inputs).toEqual([expect.stringMatching(/^state /)]);
  await expect(stateIn(folder(), { url: "https://git.example.com/other/infra" })).rejects.toThrow("another Git");
});

test("a detached work tree stands for the same branches as the one that it is linked to", async () => {
  const { folder, git } = repositoryWith(url);
  git("switch", "-c", "live");
  const linked = folderWith()("base");
  git("worktree", "add", "--detach", linked, "v1");
  for (const revision of ["main", "live"]) expect(await stateIn(linked, { url, revision })).toBe("old");
  git("switch", "--detach");
  vi.stubEnv("GITHUB_BASE_REF", "stable");
  expect(await stateIn(folder(), { url, revision: "stable" })).toBe("new");
});

test("with a folder as its remote, the path decides", async () => {
  expect(await stateIn(repositoryWith("/srv/mirror").folder(), { url, revision: "other" })).toBe("new");
});
