// Fetches what a repository refers to, if --allow-remote permits it. What arrives is trusted no more than the
// repository is: it is a repository of its own, and is staged like any other.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { agentFor } from "../../../../lib/agent.ts";
import { messageOf, shorten, UserError } from "../../../../lib/errors.ts";
import { readAtMost, sendRequest } from "../../../../lib/http.ts";
import { proxyFor } from "../../../../lib/proxy.ts";
import type { Repository } from "../repository.ts";
import type { Stage } from "./stage.ts";

/** A path, and the repository that it must not leave. */
export interface Located {
  repository: Repository;
  path: string;
}

export interface RemoteChart {
  /** Of a chart repository or a registry. `@NAME` and `alias:NAME` are among those that the user's helm knows. */
  url: string;
  name?: string;
  version?: string;
  isPlainHttp?: boolean;
}

const MAX_DOWNLOAD_MIB = 64;
const MAX_REDIRECTS = 10;
const SILENCE_MS = 60_000;

export const FILE_URL: RegExp = /^https?:/i;
export const GIT_URL: RegExp = /^(git::|[a-z][-+.a-z\d]*:\/\/|[a-z][-a-z\d]*@|github\.com[:/])/i;

const withoutCredentials = (url: string) => shorten(url.replace(/\/\/[^/]*@/, "//"), 200);

function requirePermission({ options }: Stage, url: string): void {
  if (!options.allowRemote)
    throw new UserError(`it refers to ${withoutCredentials(url)}, which is remote. Pass --allow-remote to fetch it.`);
}

function newFolderOn(stage: Stage): string {
  const folder = stage.newPathIn(stage.path("fetched"));
  mkdirSync(folder, { recursive: true });
  return folder;
}

async function get(url: URL, redirects = 0): Promise<Buffer> {
  const agent = await agentFor(url, {}, proxyFor(url));
  try {
    const answer = await sendRequest(url, { agent, timeout: SILENCE_MS, signal: AbortSignal.timeout(2 * SILENCE_MS) });
    const { statusCode = 0, headers } = answer;
    if (statusCode >= 300 && headers.location && redirects < MAX_REDIRECTS)
      return await get(new URL(headers.location, url), redirects + 1);
    if (statusCode >= 300) throw new Error(`the answer is ${statusCode}`);
    const bytes = await readAtMost(answer, MAX_DOWNLOAD_MIB * 2 ** 20);
    if (!bytes) throw new Error(`it is larger than the limit of ${MAX_DOWNLOAD_MIB} MiB`);
    return bytes;
  } finally {
    agent.destroy();
  }
}

export async function download(stage: Stage, url: string): Promise<Buffer> {
  requirePermission(stage, url);
  try {
    return await get(new URL(url));
  } catch (error) {
    throw new UserError(`${withoutCredentials(url)} could not be fetched: ${messageOf(error)}. Check that URL.`);
  }
}

interface GitAddress {
  url: string;
  ref: string;
  /** In the repository. */
  folder: string;
  hasSubmodules: boolean;
}

const GIT_HOST = /^((?:https?|ssh):\/\/(?:[^/@\s]+@)?\w[-.\w]*(?::\d+)?\/|[a-z][-a-z\d]*@\w[-.\w]*:)(\w.*|~.*)$/i;
/** A repository's path ends at the first of these that it has. The last stands for `OWNER/NAME`. */
const REPOSITORY_ENDS = [/^(.*?_git\/[^/]+)(.*)$/, /^(.*?)\/\/(.*)$/, /^(.*?\.git)(\/.*|)$/, /^([^/]+\/[^/]+)(.*)$/];

/** Reads kustomize's spelling of a folder in a Git repository. */
export function gitAddressOf(reference: string): GitAddress {
  const [address = "", query] = reference.replace(/^git::/i, "").split("?");
  const parameters = new URLSearchParams(query);
  const ref = parameters.get("ref") || parameters.get("version") || "HEAD";
  const full = address.replace(/^github\.com[:/]/i, "https://github.com/").replace(/^(git@github\.com)\//i, "$1:");
  const [, host, path = ""] = GIT_HOST.exec(full) ?? [];
  const [, name, folder = ""] = REPOSITORY_ENDS.map((end) => end.exec(path)).find(Boolean) ?? [];
  if (!name || !/^\w[-+./\w]*$/.test(ref))
    throw new UserError(
      `${withoutCredentials(reference)} is not a Git repository with a plain ref, over HTTPS, HTTP or SSH. Correct it.`,
    );
  return { url: host + name, ref, folder, hasSubmodules: !/^(false|f|0)$/i.test(parameters.get("submodules") ?? "") };
}

export async function clone(stage: Stage, reference: string): Promise<Located> {
  const { url, ref, folder, hasSubmodules } = gitAddressOf(reference);
  requirePermission(stage, reference);
  const root = newFolderOn(stage);
  const git = (...args: string[]) => stage.fetch("git", ["-C", root, ...args]);
  await git("init", "--quiet");
  await git("remote", "add", "--", "origin", url);
  await git("fetch", "--quiet", "--depth=1", "--", "origin", ref);
  await git("checkout", "--quiet", "FETCH_HEAD");
  if (hasSubmodules && existsSync(join(root, ".gitmodules"))) await git("submodule", "update", "--init", "--recursive");
  return { repository: { roots: [root] }, path: join(root, folder) };
}

function pullArguments({ url, name }: RemoteChart): string[] {
  const [, alias] = /^(?:@|alias:)(\w[-.\w]*)$/.exec(url) ?? [];
  if (name !== undefined && !/^\w[-.\w]*(\/\w[-.\w]*)*$/.test(name))
    throw new UserError(`"${shorten(name, 100)}" is not a chart's name. Correct it.`);
  if (url.startsWith("oci://")) return ["--", [url.replace(/\/$/, ""), name].filter(Boolean).join("/")];
  if (name && alias) return ["--", `${alias}/${name}`];
  if (name && /^https?:\/\//.test(url)) return [`--repo=${url}`, "--", name];
  throw new UserError(`${withoutCredentials(url)} is neither an HTTP nor an OCI repository of charts. Correct it.`);
}

export async function pull(stage: Stage, chart: RemoteChart): Promise<Located> {
  const { version, isPlainHttp } = chart;
  const args = pullArguments(chart);
  requirePermission(stage, chart.url);
  const root = newFolderOn(stage);
  const flags = [...(version ? [`--version=${version}`] : []), ...(isPlainHttp ? ["--plain-http"] : [])];
  await stage.fetch("helm", ["pull", "--untar", `--untardir=${root}`, ...flags, ...args]);
  const folders = readdirSync(root).map((name) => join(root, name));
  return { repository: { roots: [root] }, path: folders.find((one) => existsSync(join(one, "Chart.yaml"))) ?? root };
}
