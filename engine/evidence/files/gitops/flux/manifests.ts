// What Flux deploys from a folder that has no kustomization file.

import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ignore from "ignore";
import { KUSTOMIZATION_FILES } from "../../paths.ts";
import { looksLikeManifest } from "../../read.ts";
import { findIn, pathsUpFrom } from "../../repository.ts";
import { textAt } from "../deployment.ts";
import { textOf } from "../peek.ts";
import type { FluxCheckout } from "./source.ts";

/** Flux leaves these out of a source, unless the source has patterns of its own. */
const USUALLY_IGNORED = [".github/", ".circleci/", ".sops.yaml", ".flux.yaml"];

export function hasKustomization(folder: string): boolean {
  return KUSTOMIZATION_FILES.some((name) => existsSync(join(folder, name)));
}

/** Whether the source lacks a path, by its `.sourceignore` files and its `ignore`. The last pattern that matches decides. */
export function ignoredIn({ root, source }: FluxCheckout): (file: string) => boolean {
  const own = textAt(source, "spec.ignore");
  const patternsIn = (folder: string) => {
    const file = findIn(root.repository, join(folder, ".sourceignore"));
    return file ? textOf(file) : "";
  };
  return (path) => {
    const folders = pathsUpFrom(dirname(relative(root.path, path))).map((one) => join(root.path, one));
    const lists = folders.reverse().map((folder) => ({ folder, patterns: patternsIn(folder) }));
    lists.push({ folder: root.path, patterns: own ?? "" });
    if (lists.every(({ patterns }) => !patterns))
      lists.push({ folder: root.path, patterns: USUALLY_IGNORED.join("\n") });
    return lists.reduce((isIgnored, { folder, patterns }) => {
      const name = relative(folder, path).replaceAll(sep, "/");
      const { ignored, unignored } = ignore({ ignoreCase: false }).add(patterns).test(name);
      return ignored || (isIgnored && !unignored);
    }, false);
  };
}

/** Its YAML files at any depth, and the folders that have a kustomization, as paths from `start`. */
export function resourcesUnder(checkout: FluxCheckout, start: string): string[] {
  const isIgnored = ignoredIn(checkout);
  function walk(folder: string): string[] {
    return readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        // A pattern can take a file back that lies in an ignored folder, so only files are asked for.
        if (entry.isDirectory() && entry.name !== ".git") {
          const own = KUSTOMIZATION_FILES.some((name) => existsSync(join(path, name)) && !isIgnored(join(path, name)));
          return own ? [path] : walk(path);
        }
        if (!/\.ya?ml$/.test(entry.name) || isIgnored(path)) return [];
        // A link that leads out is named, so that the build is refused. A file without objects deploys nothing.
        const realPath = findIn(checkout.root.repository, path);
        const text = realPath && statSync(realPath).isFile() ? textOf(realPath) : "";
        return text && !looksLikeManifest(text) ? [] : [path];
      });
  }
  return walk(start).map((path) => `./${relative(start, path).replaceAll(sep, "/")}`);
}
