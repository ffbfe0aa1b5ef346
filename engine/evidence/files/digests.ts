// The digests by which a gate tells whether something that it could not judge has changed. No path goes into one,
// so what has only moved stays the same.

import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { dig } from "../../../lib/input/record.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import { plainPath } from "../../../reports/coverage/record.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { valuesOf } from "./helm.ts";
import { readKustomization } from "./kustomize.ts";
import { KUSTOMIZATION_FILES } from "./paths.ts";
import type { Release } from "./releases.ts";

const shortHash = (content: string | Buffer) => hash("sha256", content).slice(0, 16);

function ofFile(path: string): string {
  try {
    return shortHash(readFileSync(path));
  } catch {
    return "unreadable";
  }
}

/** A chart can be a repository's root, beside waivers and a baseline that are no part of it. */
const OF_A_CHART = /^(Chart\.(yaml|lock)|requirements\.\w+|values.*|\.helmignore)$|^(?!\.|node_modules\/).*\//;

function ofChart(folder: string): string[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    statSync(join(folder, entry.name), { throwIfNoEntry: false })?.isDirectory() && OF_A_CHART.test(`${entry.name}/`)
      ? readdirSync(join(folder, entry.name), { recursive: true, encoding: "utf8" }).map(
          (name) => `${entry.name}/${name}`,
        )
      : [entry.name],
  );
  return names.filter((name) => OF_A_CHART.test(name)).map((name) => `${name} ${ofFile(join(folder, name))}`);
}

function ofKustomization(folder: string): string[] {
  try {
    return readKustomization(folder).used.map(ofFile);
  } catch {
    return KUSTOMIZATION_FILES.map((name) => ofFile(join(folder, name)));
  }
}

export interface Digests {
  /** `key` is the object that findings name, and empty if no rule reads its kind. */
  add(key: string, written: Record<string, unknown>, release?: Release): void;
  /** Undefined for what is not in the files. */
  of(target: Target): string | undefined;
}

export function collectDigests({ rendered, unrendered }: FilesAccount, values: string[] = []): Digests {
  const byKey = new Map<string, string>();
  const sources = new Map<string, string>();
  const releases = new Map<string, Release[]>();
  const append = (map: Map<string, string>, key: string, digest: string) =>
    map.set(key, map.has(key) ? `${map.get(key)} ${digest}` : digest);
  function partsOf(target: Target): string[] | undefined {
    const { kind, name = "", namespace } = target;
    if (!namespace && unrendered.some((one) => one.kind === kind && one.path === name))
      return kind === "Chart"
        ? [...ofChart(name), ...values.map((one) => ofFile(valuesOf(one).file))]
        : ofKustomization(name);
    const own = byKey.get(objectOf(target))?.split(" ");
    const charts = [...rendered, ...unrendered.map(({ path }) => path)];
    const used = (releases.get(objectOf(target)) ?? []).flatMap(({ references, paths }) => [
      ...references.flatMap((one) => sources.get(one)?.split(" ") ?? []),
      ...charts
        .filter(
          (chart) =>
            paths.some((path) => `/${plainPath(chart)}`.endsWith(`/${plainPath(path)}`)) &&
            existsSync(join(chart, "Chart.yaml")),
        )
        .flatMap(ofChart),
    ]);
    return own && [...own, ...used];
  }
  return {
    add(key, written, release) {
      const digest = shortHash(JSON.stringify(written));
      if (key) append(byKey, key, digest);
      if (release) releases.set(key, [...(releases.get(key) ?? []), release]);
      if (/^(ConfigMap|Secret|Bucket|HelmChart|\w+Repository)$/.test(`${written.kind}`))
        append(sources, `${written.kind} ${dig(written, "metadata.name")}`, digest);
    },
    of(target) {
      const parts = partsOf(target);
      return parts && shortHash([...new Set(parts)].sort().join());
    },
  };
}
