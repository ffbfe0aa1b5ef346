// The one place where helm and kubectl run. They never see the repository: they get a temporary folder, the stage,
// with copies of the files that we have checked, and arguments and variables that we chose.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { messageOf, UserError } from "../../../../lib/errors.ts";
import { runProgram } from "../../../../lib/program.ts";

export interface RenderOptions {
  namespace?: string;
  /** Values files, each as `FILE` for all charts or `CHART=FILE` for one. */
  values?: string[];
  kubernetesVersion?: string;
  allowRemote?: boolean;
}

export interface RenderedText {
  /** The template or the kustomization that it came from. Empty if no file of the repository stands for it. */
  file: string;
  text: string;
}

export interface Render {
  texts: RenderedText[];
  /** The files that the render stands for. */
  used: string[];
}

/** A chart or a kustomization on the stage. */
export interface Staged {
  folder: string;
  /** A digest for each thing that it was made from, by which a gate tells whether it has changed. */
  inputs: Set<string>;
  /** Why it must not be rendered. Staging goes on after a refusal, so that `inputs` lacks nothing. */
  refusals: string[];
}

/** Runs one step of staging, and notes why it was refused. */
export async function attempt<T>({ refusals }: Staged, step: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    refusals.push(messageOf(error));
    return undefined;
  }
}

export function throwIfRefused({ refusals: [first] }: Staged): void {
  if (first) throw new UserError(first);
}

/** helm splits a path at a comma, and takes a part of it for a URL. So a name keeps only harmless characters. */
const harmless = (name: string) =>
  name.replace(/[^-.\w\u0080-\uffff]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`);

export class Stage {
  readonly options: RenderOptions;
  #root: string | undefined;
  #names = 0;

  constructor(options: RenderOptions) {
    this.options = options;
  }

  /** It is made on first use, so that a scan of plain manifests needs no temporary folder. */
  path(...steps: string[]): string {
    this.#root ??= realpathSync(mkdtempSync(join(tmpdir(), "diki-")));
    return join(this.#root, ...steps);
  }

  /** Where the copy of a real path goes. Copies lie to each other as their originals do. */
  mirrorOf(realPath: string): string {
    return this.path("files", ...realPath.split(sep).map(harmless));
  }

  /** A new path in a folder of the stage. No copy can have its name, since `harmless` replaces each `+`. */
  newPathIn(folder: string): string {
    return join(folder, `+${this.#names++}`);
  }

  /** Nothing on the stage is ever replaced, so what was checked is what the programs read. */
  write(path: string, content: string | Buffer, mode = 0o600): string {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: "wx", mode });
    return path;
  }

  /** Runs a program that reads only the stage. */
  run(program: "helm" | "kubectl", args: string[], env: Record<string, string> = {}): Promise<string> {
    const empty = this.path("empty");
    const own = { HELM_CONFIG_HOME: empty, HELM_CACHE_HOME: empty, HELM_DATA_HOME: empty, GIT_ALLOW_PROTOCOL: "none" };
    return this.#start(program, args, { env: { ...own, TMPDIR: this.path(), ...env } });
  }

  /** Runs a program that fetches. It gets the user's variables, for credentials and proxies, and renders nothing. */
  fetch(program: "helm" | "git", args: string[]): Promise<string> {
    const env = { GIT_ALLOW_PROTOCOL: "https:http:ssh", GIT_TERMINAL_PROMPT: "0" };
    return this.#start(program, args, { env, inheritsEnv: true });
  }

  async #start(program: string, args: string[], options: { env: object; inheritsEnv?: boolean }): Promise<string> {
    const env = { KUBECONFIG: devNull, HELM_NO_PLUGINS: "1", HELM_PLUGINS: this.path("empty"), ...options.env };
    try {
      return await runProgram(program, args, { ...options, env, cwd: this.path() });
    } catch (error) {
      // The user knows a file by its own path, and not by its copy's.
      throw new UserError(
        messageOf(error)
          .replaceAll(this.path("files"), "")
          .replaceAll(this.path() + sep, ""),
      );
    }
  }

  remove(): void {
    if (this.#root) rmSync(this.#root, { recursive: true, force: true });
  }
}
