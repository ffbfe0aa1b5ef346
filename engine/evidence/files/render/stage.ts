// The one place where helm and kubectl run. They never see the repository: they get a temporary folder, the stage,
// with copies of the files that we have checked, and arguments and variables that we chose.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { messageOf, UserError } from "../../../../lib/errors.ts";
import { runProgram } from "../../../../lib/program.ts";
import type { Repository } from "../repository.ts";
import { openCache } from "./cache.ts";
import { type Renderer, type Renders, rendersWith } from "./renders.ts";
import { StageFiles } from "./stage-files.ts";
import { steadied } from "./steady.ts";

export interface RenderOptions {
  namespace?: string;
  /** Values files, each as `FILE` for all charts or `CHART=FILE` for one. */
  values?: string[];
  kubernetesVersion?: string;
  allowRemote?: boolean;
  /** Where renders are kept between scans. */
  cacheFolder?: string;
}

export interface RenderedText {
  /** The template or the kustomization that it came from. Empty if no file of the repository stands for it. */
  file: string;
  text: string;
}

/** A template that asks the cluster, and may give there what it did not give here. */
export interface UndecidedTemplate {
  /** Its path, or in a chart that was fetched or packed, its name there. */
  name: string;
  /** The digests of what it would make that from. */
  inputs: string[];
}

export interface Render {
  undecided?: UndecidedTemplate[];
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
  readonly files: StageFiles = new StageFiles();
  readonly #repository: Repository;
  readonly #renders: Renders;
  #root: string | undefined;
  /** By folder, so that a name does not depend on what else is staged. */
  readonly #namesGiven = new Map<string, number>();

  constructor(options: RenderOptions, repository: Repository = { roots: [] }) {
    const { cacheFolder } = options;
    this.options = options;
    this.#repository = repository;
    this.#renders = rendersWith(
      () => (cacheFolder ? openCache(cacheFolder, repository) : undefined),
      (program, args) => this.#start(program, args, { env: this.#isolated() }),
    );
  }

  /** It is made on first use, so that a scan of plain manifests needs no temporary folder. */
  path(...steps: string[]): string {
    this.#root ??= realpathSync(mkdtempSync(join(tmpdir(), "diki-")));
    return join(this.#root, ...steps);
  }

  /** The folders whose copies lie under `files`, each under its number. The last holds whatever the others do not. */
  #mirrored(): string[] {
    return [this.path("fetched"), ...this.#repository.roots, ""];
  }

  /** Where the copy of a real path goes. It does not depend on where the repository is checked out. */
  mirrorOf(realPath: string): string {
    const roots = this.#mirrored();
    const index = roots.findIndex((root) => !root || (realPath + sep).startsWith(root + sep));
    const steps = realPath.slice(roots[index]?.length).split(sep);
    return this.path("files", `root-${index}`, ...steps.map(harmless));
  }

  /** A new path in a folder of the stage. No copy can have its name, since `harmless` replaces each `+`. */
  newPathIn(folder: string): string {
    const count = this.#namesGiven.get(folder) ?? 0;
    this.#namesGiven.set(folder, count + 1);
    return join(folder, `+${count}`);
  }

  /** Nothing on the stage is ever replaced, so what was checked is what the programs read. */
  write(path: string, content: string | Buffer, mode = 0o600): string {
    this.files.add(path, content, mode);
    this.files.flush(path);
    return path;
  }

  /** For a file that only the programs read. It is not written if the cache has every render that needs it. */
  writeOnDemand(path: string, content: string | Buffer): string {
    this.files.add(path, content, 0o600);
    return path;
  }

  /** The path on the stage with which an argument ends. */
  #pathIn(argument: string): string | undefined {
    const start = argument.indexOf(this.path());
    return start < 0 ? undefined : argument.slice(start);
  }

  /** An argument, with what it names in place of its path. */
  #keyOf(argument: string): unknown {
    const path = this.#pathIn(argument);
    if (!path) return argument;
    // kustomize can put a folder's name into objects, and does put it into errors.
    const place = path.startsWith(this.path("files")) ? relative(this.path(), path) : "";
    // What we did not put there ourselves equals nothing in another scan.
    return [argument.slice(0, -path.length), place, this.files.digestOf(path) ?? path];
  }

  #isolated(): Record<string, string> {
    const empty = this.path("empty");
    const ofHelm = { HELM_CONFIG_HOME: empty, HELM_CACHE_HOME: empty, HELM_DATA_HOME: empty };
    return { ...ofHelm, GIT_ALLOW_PROTOCOL: "none", KUBERC: "off", TMPDIR: this.path() };
  }

  /** Runs a program that reads only the stage, unless its output is known. What a chart draws at random is steadied. */
  run(program: Renderer, args: string[]): Promise<string> {
    const paths = args.flatMap((argument) => this.#pathIn(argument) ?? []);
    const programs: Renderer[] = args.includes("--enable-helm") ? [program, "helm"] : [program];
    const canDraw = programs.includes("helm") && paths.some((path) => this.files.canDraw(path));
    // A template that reads the clock may give other objects tomorrow.
    const day = canDraw && new Date().toISOString().slice(0, 10);
    // The zones are a day apart, so that a date in a name differs too.
    const inZone = (TZ: string) => this.#start(program, args, { env: { ...this.#isolated(), TZ } });
    const render = async () => {
      for (const path of paths) this.files.flush(path);
      const first = await inZone("Etc/GMT-14");
      return canDraw ? steadied(first, await inZone("Etc/GMT+12")) : first;
    };
    const inputs = [day, args.map((argument) => this.#keyOf(argument))];
    return this.#renders.outputOf({ programs, inputs, canDraw, render }).catch((error) => {
      // The user knows a file by its own path, and not by its copy's.
      const original = (copy: string, index: string) => this.#mirrored()[Number(index)] ?? copy;
      const message = messageOf(error).replace(/(?:\.\.?[/\\])*files[/\\]root-(\d+)/g, original);
      throw new UserError(message.replaceAll(this.path() + sep, ""));
    });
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
      throw new UserError(messageOf(error).replaceAll(this.path() + sep, ""));
    }
  }

  remove(): void {
    this.#renders.close();
    if (this.#root) rmSync(this.#root, { recursive: true, force: true });
  }
}
