// Runs the scripts of the action, of the GitLab example and of the pre-commit hook in real git repositories.

import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseOneYaml, toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { CLI, command, folderWith } from "../support/cli.ts";
import { resource } from "../support/scans.ts";

const EXAMPLES = packagePath("examples", "workloads.yaml");
const WAIVERS = packagePath("examples", "waivers.yaml");
const yamlAt = (path) => parseOneYaml(readFileSync(packagePath(path), "utf8"), { origin: path, scalars: "text" });
const ACTION = yamlAt("action.yml");
const [HOOK] = yamlAt(".pre-commit-hooks.yaml");
const SCRIPTS = {
  GitHub: ACTION.runs.steps.at(-1).run,
  GitLab: yamlAt("examples/ci/gitlab.yaml").compliance.script.join("\n"),
  "pre-commit": [HOOK.entry, ...yamlAt("examples/ci/pre-commit.yaml").repos[0].hooks[0].args].join(" "),
};
const service = (name, type) =>
  toYaml({ apiVersion: "v1", kind: "Service", metadata: { name, namespace: "shop" }, spec: { type } });

/** `shell` runs a script in a new repository, with a pipeline's variables, and gives its exit code. */
async function pipeline(files) {
  const bin = folderWith();
  const repo = folderWith(files);
  symlinkSync(CLI, bin("diki-functions"));
  const env = {
    PATH: `${bin()}:${process.env.PATH}`,
    FOLDER: ACTION.inputs.path.default,
    WAIVERS: ACTION.inputs.waivers.default,
    FAIL_ON: ACTION.inputs["fail-on"].default,
    GITHUB_ACTION_PATH: packagePath(),
    GITHUB_OUTPUT: bin("output"),
    RUNNER_TEMP: bin(),
    BASE: "HEAD",
    CI_MERGE_REQUEST_DIFF_BASE_SHA: "HEAD",
    GITHUB_STEP_SUMMARY: bin("summary"),
  };
  const shell = async (text) => (await command(["bash", "-eo", "pipefail", "-c", text], { cwd: repo(), env })).code;
  await shell(
    "git init -b main; git config user.name t; git config user.email t@example.com; git add .; git commit -m Start",
  );
  return { repo, shell };
}

test.for(Object.keys(SCRIPTS))(
  "the gate for %s passes a moved file, and stops a new offender that waives itself",
  async (name) => {
    const script = SCRIPTS[name];
    const { repo, shell } = await pipeline({
      "app.yaml": readFileSync(EXAMPLES),
      "waivers/w.yaml": readFileSync(WAIVERS),
    });
    await shell("diki-functions scan --from . --waivers waivers --output baseline.json");
    await shell("mkdir shop; (echo; echo '# Moved.'; cat app.yaml) >shop/all.yaml; rm app.yaml");
    expect(await shell(script)).toBe(0);
    const excuse = resource("ComplianceWaiver", "mine", {
      rules: ["security-hardened-k8s/2001"],
      targets: [{ kind: "*" }],
      justification: "Mine.",
    });
    writeFileSync(
      repo("new.yaml"),
      toYaml(
        {
          apiVersion: "v1",
          kind: "Pod",
          metadata: { name: "new", namespace: "shop" },
          spec: { containers: [{ name: "c", image: "x:1" }] },
        },
        excuse,
      ),
    );
    expect(await shell(script)).toBe(2);
  },
);

test.for(["GitHub", "GitLab"])("the gate for %s judges the first manifests of a repository", async (name) => {
  const { repo, shell } = await pipeline({ "README.md": "Nothing yet." });
  writeFileSync(repo("web.yaml"), service("web", "ClusterIP"));
  expect(await shell(SCRIPTS[name])).toBe(0);
  writeFileSync(repo("web.yaml"), service("web", "NodePort"));
  expect(await shell(SCRIPTS[name])).toBe(2);
});

test("the action does not blame a pull request for what the base branch gained after the event", async () => {
  const { repo, shell } = await pipeline({ "web.yaml": service("web", "ClusterIP") });
  await shell("git tag event; git switch -c change; git commit --allow-empty -m Change; git switch main");
  writeFileSync(repo("theirs.yaml"), service("theirs", "NodePort"));
  await shell("git add .; git commit -m Theirs; git switch --detach; git merge --no-ff -m Merge change");
  const run = (sha) =>
    shell(
      `GITHUB_EVENT_NAME=pull_request GITHUB_SHA=$(git rev-parse ${sha}) BASE=event PULL_BASE=event\n${SCRIPTS.GitHub}`,
    );
  expect(await run("HEAD")).toBe(0);
  // A merge that is not GitHub's own may have the change in its first parent.
  expect(await run("change")).toBe(2);
});

test("a hook in a linked worktree judges a file that git tracks, though a pattern ignores it", async () => {
  const { repo, shell } = await pipeline({
    "app/.gitignore": "local.yaml",
    "app/web.yaml": service("web", "ClusterIP"),
  });
  writeFileSync(repo(".git/hooks/pre-commit"), "#!/bin/sh\ndiki-functions scan --from app --fail-on medium\n", {
    mode: 0o755,
  });
  expect(await shell("git worktree add linked; cd linked; git commit --allow-empty -m Safe")).toBe(0);
  writeFileSync(repo("linked/app/local.yaml"), service("local", "NodePort"));
  expect(await shell("cd linked; git add -f .; git commit -m Offender")).toBe(1);
});
