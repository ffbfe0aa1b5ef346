// What git knows of a work tree: its remotes, the branches that it stands for, and the files of other revisions.

import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { memoized } from "../../../../lib/memoized.ts";
import { runProgram } from "../../../../lib/program.ts";
import type { Stage } from "../render/stage.ts";
import { askGit } from "../repository.ts";
import { hostAndPathOf } from "./git-address.ts";

export interface Remote {
  name: string;
  /** Undefined for a folder. */
  address?: string;
}

export interface GitHistory {
  remotes: Remote[];
  /** The branches that the work tree's files are on, or are going to. */
  ownBranches: Set<string>;
  /** Undefined if git lacks the revision. A branch counts as these remotes have it. */
  commitOf(revision: string, remotes: Remote[]): Promise<string | undefined>;
  /** A folder on the stage with the commit's files. */
  filesOf(commit: string): Promise<string>;
}

/** In CI the head is detached, and git seldom knows the default branch. The target of a merge comes first. */
const CI_BRANCH = [
  "GITHUB_BASE_REF",
  "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
  "SYSTEM_PULLREQUEST_TARGETBRANCH",
  "BITBUCKET_PR_DESTINATION_BRANCH",
  "CHANGE_TARGET",
  "GITHUB_REF_NAME",
  "CI_COMMIT_BRANCH",
];
const USUAL_DEFAULTS = ["main", "master"];

export function branchIn(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "");
}

type Ask = (...args: string[]) => Promise<string[]>;

/** Both as they are written, and as `insteadOf` rewrites them. */
async function remotesOf(ask: Ask): Promise<Remote[]> {
  const written = await ask("config", "--get-regexp", "^remote\\..*\\.url$");
  const lines = [...written.map((line) => line.replace(/^remote\.(\S+)\.url/, "$1")), ...(await ask("remote", "-v"))];
  return lines.map((line) => line.split(/\s/)).map(([name = "", url = ""]) => ({ name, address: hostAndPathOf(url) }));
}

/** A detached work tree that is linked to another is that one's baseline, so it stands for the same branch. */
async function checkedOutBranch(ask: Ask): Promise<string[]> {
  const own = await ask("symbolic-ref", "--quiet", "HEAD");
  return own.length ? own : ask("symbolic-ref", "--quiet", "main-worktree/HEAD");
}

async function ownBranchesOf(ask: Ask, refs: string[], remoteHeads: string[]): Promise<Set<string>> {
  const inCi = CI_BRANCH.map((name) => process.env[name]).find(Boolean);
  const current = [...(await checkedOutBranch(ask)), ...(inCi ? [inCi] : [])].map(branchIn);
  const stated = [...remoteHeads.map(branchIn), process.env.CI_DEFAULT_BRANCH || []].flat();
  const known = new Set([...current, ...refs.map(branchIn)]);
  const usual = USUAL_DEFAULTS.find((name) => known.has(name));
  return new Set([...current, ...(stated.length ? stated : usual ? [usual] : USUAL_DEFAULTS)]);
}

/** A new repository borrows the objects. It has no config, so it knows no filter, hook or remote. */
async function extract(stage: Stage, workTree: string, ask: Ask, commit: string): Promise<string> {
  const [objects = "", format] = await ask("rev-parse", "--git-path", "objects", "--show-object-format");
  const root = stage.newPathIn(stage.path("fetched"));
  const env = { GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: devNull, GIT_ALLOW_PROTOCOL: "none", HOME: devNull };
  await runProgram("git", ["init", "--quiet", "--template=", `--object-format=${format}`, root], { env });
  stage.write(join(root, ".git/objects/info/alternates"), `${resolve(workTree, objects)}\n`);
  stage.write(join(root, ".git/info/attributes"), "* -text -ident -filter -working-tree-encoding\n");
  await runProgram("git", ["-C", root, "read-tree", "--reset", "-u", commit], { env });
  return root;
}

async function readHistory(stage: Stage, workTree: string): Promise<GitHistory> {
  const ask: Ask = async (...args) => (await askGit(workTree, args)).split("\n").filter(Boolean);
  const listed = (await ask("for-each-ref", "--format=%(refname) %(symref)")).map((line) => line.split(" "));
  const refs = listed.map(([name = ""]) => name);
  const remoteHeads = listed.flatMap(([name, target]) => (name?.endsWith("/HEAD") && target) || []);
  const commitAt = memoized(async (name: string) => (await ask("rev-parse", "--verify", `${name}^{commit}`))[0]);
  return {
    remotes: await remotesOf(ask),
    ownBranches: await ownBranchesOf(ask, refs, remoteHeads),
    // Only a name that git has listed, or a hash, becomes an argument.
    async commitOf(revision, remotes) {
      const ofRemotes = remotes.map(({ name }) => `refs/remotes/${name}/${branchIn(revision)}`);
      const spellings = [...ofRemotes, revision, `refs/tags/${revision}`, `refs/heads/${revision}`];
      const name = /^[\da-f]{40,64}$/.test(revision) ? revision : spellings.find((one) => refs.includes(one));
      return name || /^[\da-f]{7,}$/.test(revision) ? commitAt(name ?? revision) : undefined;
    },
    filesOf: memoized((commit: string) => extract(stage, workTree, ask, commit)),
  };
}

const histories = new WeakMap<Stage, (workTree: string) => Promise<GitHistory>>();

/** A scan has one stage, so git is asked once in each. */
export function historyOf(stage: Stage, workTree: string): Promise<GitHistory> {
  const ofScan = histories.get(stage) ?? memoized((one: string) => readHistory(stage, one));
  histories.set(stage, ofScan);
  return ofScan(workTree);
}
