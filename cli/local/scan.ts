// The built-in engine for people: a cluster or files in, findings out.

import { existsSync, statSync } from "node:fs";
import type { KubeObject } from "../../crds/fields.ts";
import { NoEvidence } from "../../engine/checks/check.ts";
import { kubernetesVersion } from "../../engine/checks/versions.ts";
import { type Config, defaultConfig, MAX_CONFIG_MIB, parseConfig } from "../../engine/diki/config.ts";
import { atLeast, runScan, type Sources } from "../../engine/engine.ts";
import type { FolderOptions } from "../../engine/evidence/files/folder.ts";
import type { FileSource } from "../../engine/evidence/files/source.ts";
import type { NodeEvidence } from "../../engine/evidence/nodes/evidence.ts";
import type { Source } from "../../engine/evidence/source.ts";
import { sourcesOf } from "../../engine/evidence/sources.ts";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { withDefaults } from "../../engine/options/defaults.ts";
import { acceptPlatform } from "../../engine/platform/accept.ts";
import type { Lister } from "../../engine/platform/objects.ts";
import { collectorSchema } from "../../install/collector.ts";
import { ApiError, hasStatus } from "../../kube/api-error.ts";
import { UserError } from "../../lib/errors.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { suggest } from "../../lib/input/nearest.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { jsonPieces } from "../../lib/json-pieces.ts";
import { annexOf, describeNodes, withAnnex } from "../../reports/annex.ts";
import { datedBy } from "../../reports/first-seen.ts";
import { render } from "../../reports/formats/render.ts";
import { POLICY_RULESET } from "../../reports/rule-names.ts";
import type { Report } from "../../reports/schema.ts";
import { type ClusterFlags, emit, keepHeapSmall, renderCacheFolder, stopSignal } from "../environment.ts";
import { decisionsFrom, readTemplate } from "../reports/files.ts";
import { warnIfUnlike } from "../terminal/changes.ts";
import { applyGate } from "../terminal/gate.ts";
import { groupingOf, type ListNamespaces } from "../terminal/grouping.ts";
import { clearProgress, describeFiles, withProgress } from "../terminal/progress.ts";
import { describeScan } from "../terminal/scan.ts";
import { printable } from "../terminal/style.ts";
import { warnOfWaivers } from "../terminal/totals.ts";
import { withNodes } from "./nodes.ts";
import { addPolicies } from "./policies.ts";
import { openCluster } from "./sources.ts";

export interface ScanFlags extends ClusterFlags, FolderOptions {
  format?: string;
  template?: string;
  config?: string;
  output?: string;
  from?: string[];

  ruleset?: string[];
  failOn?: string;
  waivers?: string[];
  policies?: string[];
  baseline?: string;
  allTargets?: boolean;
  severity?: string;
  groupBy?: string;
  nodeEvidence?: string[];
  collectNodes?: string;
  collectorImage?: string;
  nodePath?: string[];
  defaultOptions?: boolean;
  platform?: "gardener";
}

/** A config file means what it means to Diki, so it gets the default options only on request. */
export function readConfig({ config: path, ruleset: wanted, defaultOptions = !path }: ScanFlags): Config {
  const config = path ? parseConfig(readTextFile(path, MAX_CONFIG_MIB), path) : defaultConfig();
  for (const warning of config.warnings) console.error(`Warning: ${printable(warning)}`);
  if (defaultOptions) for (const provider of config.providers) provider.rulesets = provider.rulesets.map(withDefaults);
  if (!wanted) return config;
  const known = config.providers.flatMap(({ rulesets }) => rulesets.map(({ ruleset }) => ruleset.id));
  const unknown = wanted.find((id) => !known.includes(id));
  if (unknown?.includes("="))
    throw new UserError(`--ruleset: "${unknown}" names a version. Set that in a --config file.`);
  if (unknown) throw new UserError(`--ruleset: "${unknown}" is not among those to run. ${suggest(unknown, known)}`);
  const providers = config.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.filter(({ ruleset }) => wanted.includes(ruleset.id)),
  }));
  return { ...config, providers: providers.filter(({ rulesets }) => rulesets.length) };
}

export function validateConfig(path: string): void {
  const { providers, warnings } = readConfig({ config: path });
  const rulesets = providers.flatMap((provider) =>
    provider.rulesets.map(({ ruleset, version }) => `${ruleset.id} ${version}`),
  );
  emit(`${path} is valid${warnings.length ? ", with warnings" : ""}. It runs ${rulesets.join(", ")}.\n`);
}

async function readNodeEvidence({ nodeEvidence: paths = [] }: ScanFlags): Promise<NodeEvidence[]> {
  if (paths.length === 0) return [];
  const { fileSource } = await import("../../engine/evidence/files/source.ts");
  const { nodeEvidence } = await fileSource({ paths, stdin: process.stdin });
  if (nodeEvidence.length === 0)
    throw new UserError(
      `--node-evidence: ${paths.join(", ")} has no NodeEvidence. Name what "diki-functions collect" printed.`,
    );
  return nodeEvidence;
}

export async function judgeFiles(
  config: Config,
  paths: string[],
  flags: ScanFlags,
): Promise<{ report: Report; files: FileSource }> {
  const { fileSource } = await import("../../engine/evidence/files/source.ts");
  const files = await fileSource({
    ...flags,
    cacheFolder: renderCacheFolder(),
    forPolicies: config.providers.some(({ rulesets }) => rulesets.some(({ ruleset }) => ruleset.load)),
    paths,
    stdin: paths.includes("-") ? process.stdin : undefined,
  });
  const given = [...files.nodeEvidence, ...(await readNodeEvidence(flags))];
  const report = await runScan(config, (provider) =>
    withNodes(
      sourcesOf(provider, () => withProgress(files)),
      provider,
      { given },
    ),
  );
  clearProgress();
  return { report, files };
}

interface Scanned {
  report: Report;
  listNamespaces: ListNamespaces;
}

function namespacesIn(source: Source | undefined): ListNamespaces {
  return async () => {
    const all: KubeObject[] = [];
    await source
      ?.list("Namespace", { metadataOnly: true }, (one) => all.push(one))
      .catch((error) => (error instanceof NoEvidence ? undefined : Promise.reject(error)));
    return all;
  };
}

async function scanFiles(config: Config, paths: string[], flags: ScanFlags): Promise<Scanned> {
  const { report, files } = await judgeFiles(config, paths, flags);
  if (paths.some((path) => existsSync(path) && statSync(path).isDirectory()))
    console.error(describeFiles(files.account));
  const { withFiles } = await import("../../engine/evidence/files/annex.ts");
  return { report: withFiles(report, files), listNamespaces: namespacesIn(files) };
}

export async function scanCluster(config: Config, flags: ScanFlags): Promise<Scanned> {
  const sources = new Map(
    config.providers.map((provider) => [
      provider,
      sourcesOf(provider, (path) => withProgress(openCluster(path, flags))),
    ]),
  );
  // One clear error is better than a hundred Errored rules.
  const identify = (source?: Source) =>
    source?.get("Namespace", { name: "kube-system" }).catch((error) => {
      if (hasStatus(error, 403) || error instanceof NoEvidence) return undefined;
      throw error instanceof ApiError
        ? new UserError(`The cluster cannot be read: ${error.message}. Check the context, or scan files with --from.`)
        : error;
    });
  const [system] = await Promise.all(
    [...sources.values()].flatMap(({ cluster, hosted }) => [identify(cluster), identify(hosted?.cluster)]),
  );
  const { collectNodes: namespace, collectorImage: image, nodePath: paths = [] } = flags;
  const collector = namespace ? conformOrThrow(collectorSchema, { namespace, image, paths }, "--node-path") : undefined;
  const given = await readNodeEvidence(flags);
  // The pods are deleted before the command ends.
  const signal = collector ? stopSignal() : new AbortController().signal;
  if (signal.aborted) throw new UserError("The scan was stopped.");
  const report = await runScan(config, async (provider) => {
    const own = await withNodes(sources.get(provider) as Sources, provider, {
      given,
      collector,
      flags,
      signal,
    });
    if (signal.aborted) throw new UserError("The scan was stopped.");
    return own;
  });
  const { uid: id } = system?.metadata ?? {};
  const [first] = sources.values();
  const own = [...sources].find(([provider]) => provider.id === "managedk8s" || provider.id === "gardener")?.[1];
  const isGardeners = flags.platform === "gardener" || config.providers.some((provider) => provider.id === "gardener");
  const accepted = own ? await acceptPlatform(report, own.cluster.list as Lister, isGardeners) : { report };
  clearProgress();
  if (accepted.problem) console.error(`Warning: ${printable(accepted.problem)}`);
  return {
    report: withAnnex(accepted.report, { context: first?.cluster.context, ...(id && { cluster: { id } }) }),
    listNamespaces: namespacesIn(first?.cluster),
  };
}

export function checkFlags({
  from,
  namespace,
  exclude,
  values,
  allowRemote,
  kubernetesVersion: version,
  format,
  output,
}: ScanFlags): void {
  if (namespace && !from)
    throw new UserError("--namespace is for objects in files that name none. A cluster is always scanned whole.");
  if (!from && (exclude || values || allowRemote || version))
    throw new UserError("--exclude, --values, --allow-remote and --kubernetes-version are for files. Add --from.");
  if (version) conformOrThrow(kubernetesVersion, version, "--kubernetes-version");
  if (format && format !== "json" && output === "-")
    throw new UserError("--format and --output - would both print. Name a file for --output.");
}

/** The config that the flags ask for, once they are seen to fit together. */
export async function configOf(flags: ScanFlags): Promise<Config> {
  checkFlags(flags);
  if (Boolean(flags.collectNodes) !== Boolean(flags.collectorImage) || (flags.collectNodes && flags.from))
    throw new UserError("--collect-nodes and --collector-image go together, and are for a live cluster.");
  if (flags.ruleset?.includes(POLICY_RULESET) && !flags.policies && !flags.config)
    throw new UserError("--ruleset policies needs --policies. Name their files.");
  const config = readConfig(
    flags.policies ? { ...flags, ruleset: flags.ruleset?.filter((id) => id !== POLICY_RULESET) } : flags,
  );
  if (flags.policies) await addPolicies(config, flags.policies);
  return config;
}

const NEXT_STEPS = {
  fix: "diki-functions fix",
  everything: "See everything with --all-targets or --format html, or a part with --severity or --group-by.",
};

export async function scan(flags: ScanFlags): Promise<Report> {
  const { severity, groupBy, allTargets } = flags;
  if ((severity || groupBy) && (flags.format || flags.output === "-"))
    throw new UserError(
      "--severity and --group-by narrow the printed findings, and a report is always whole. Leave out --format or --output -.",
    );
  const grouping = groupBy ? groupingOf(groupBy) : undefined;
  keepHeapSmall();
  const config = await configOf(flags);
  const template = flags.template ? readTemplate(flags.template) : undefined;
  const decide = await decisionsFrom(flags.waivers);
  const baseline = flags.baseline
    ? await (await import("../reports/sources.ts")).loadReport(flags.baseline, { ...flags, from: undefined })
    : undefined;
  const scanned = await (flags.from ? scanFiles(config, flags.from, flags) : scanCluster(config, flags));
  const found = decide(scanned.report);
  const report = baseline ? datedBy([baseline, found]) : found;
  if (baseline) warnIfUnlike(baseline, report);
  const path = flags.output ?? config.output.path;
  const shown = atLeast(report, config.output.minStatus);
  if (path) emit(jsonPieces(shown), path);
  if (path !== "-")
    emit(
      flags.format
        ? await render(flags.format, [shown], { ...KNOWLEDGE, template, baseline })
        : await describeScan(report, {
            next: NEXT_STEPS,
            severity,
            allTargets,
            baseline,
            groups: grouping && { grouping, listNamespaces: scanned.listNamespaces },
          }),
    );
  // What is printed for people ends with the warnings.
  if (path === "-" || flags.format) warnOfWaivers(report);
  const ofNodes = describeNodes(annexOf(report));
  if (ofNodes) console.error(ofNodes);
  applyGate(report, flags.failOn, baseline);
  return report;
}
