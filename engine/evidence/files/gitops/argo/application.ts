// What an Argo CD Application deploys: each of its sources, to its destination.

import { messageOf, UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { pull } from "../../render/fetch.ts";
import { checkoutOf } from "../checkout.ts";
import { type Deployment, listAt, type Manifest, nameWithKindOf, type Output, textAt } from "../deployment.ts";
import { describeUnjudgedFields } from "../fields.ts";
import { renderDirectory } from "./directory.ts";
import { remoteChartOf, renderHelm } from "./helm.ts";
import { isRemoteChart, noteSource } from "./inputs.ts";
import { renderKustomize } from "./kustomize.ts";
import { type Source, type SourceType, typeOf, withOverrides } from "./source.ts";
import { gitSourceOf, pathFrom } from "./source-files.ts";
import { APPLICATION_SPEC, SOURCE } from "./spec-fields.ts";

const RENDERERS: Record<SourceType, (source: Source) => Promise<Output>> = {
  helm: renderHelm,
  kustomize: renderKustomize,
  directory: renderDirectory,
  plugin: () => Promise.reject(new UserError("it uses a plugin, which a scan does not run.")),
};

/** As for Argo CD, `sources` replaces `source`. */
export function sourcesOf(spec: unknown): Manifest[] {
  const several = listAt(spec, "sources");
  return (several.length ? several : listAt(spec, "source")).filter(isRecord);
}

/** Undefined for the cluster in which Argo CD runs. */
function otherClusterOf(spec: unknown): string | undefined {
  const named = textAt(spec, "destination.name") ?? textAt(spec, "destination.server");
  return /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/.test(`${named}`)
    ? undefined
    : named;
}

/** The Namespace that Argo CD creates, if the Application gives it labels or annotations. */
function managedNamespaceOf(spec: unknown): Output | undefined {
  const name = textAt(spec, "destination.namespace");
  const metadata = dig(spec, "syncPolicy.managedNamespaceMetadata");
  const isCreated = listAt(spec, "syncPolicy.syncOptions").includes("CreateNamespace=true");
  if (!name || !isCreated || !isRecord(metadata)) return undefined;
  const text = JSON.stringify({ apiVersion: "v1", kind: "Namespace", metadata: { ...metadata, name } });
  return { texts: [{ file: "", text }], used: [] };
}

async function located(deployment: Deployment, spec: Manifest, siblings: Manifest[]): Promise<Source> {
  if (isRemoteChart(spec))
    return { deployment, spec, siblings, root: await pull(deployment.stage, remoteChartOf(spec)), folder: "." };
  const folder = pathFrom(".", textAt(spec, "path") ?? ".");
  return { deployment, spec, siblings, root: await checkoutOf(deployment, gitSourceOf(spec), folder), folder };
}

/** Renders one source. If any of it is not judged, all that it may read is noted. */
async function renderSource(whole: Deployment, written: Manifest, siblings: Manifest[]): Promise<Output | undefined> {
  const causes: string[] = [];
  const deployment = { ...whole, leaveUnjudged: (cause: string) => void causes.push(cause) };
  let spec = written;
  let output: Output | undefined;
  try {
    const source = await located(deployment, written, siblings);
    spec = withOverrides(source);
    output = await RENDERERS[typeOf({ ...source, spec })]({ ...source, spec });
  } catch (error) {
    causes.push(messageOf(error));
  }
  const refusal = describeUnjudgedFields(spec, SOURCE, "source");
  if (refusal) causes.push(refusal);
  for (const cause of causes) whole.leaveUnjudged(cause);
  if (causes.length) await noteSource(whole, spec, siblings);
  return output;
}

/** Of an object that several sources give, Argo CD applies the last one's. So that source is read first, and takes it. */
function lastSourceFirst(outputs: Output[]): Output[] {
  const takenBy = new Map<string, Output>();
  return outputs.toReversed().map((output) => ({
    ...output,
    isApplied(object) {
      const key = nameWithKindOf(object);
      if (key && !takenBy.has(key)) takenBy.set(key, output);
      return !key || takenBy.get(key) === output;
    },
  }));
}

export async function deployApplication(deployment: Deployment): Promise<void> {
  const { spec, operation } = deployment.release;
  const sources = sourcesOf(spec);
  // An operation can sync other sources, or manifests of its own.
  const refusal =
    describeUnjudgedFields(spec, APPLICATION_SPEC, "spec") ?? describeUnjudgedFields(operation, {}, "operation");
  if (refusal) {
    deployment.leaveUnjudged(refusal);
    for (const source of [...sources, ...listAt(spec, "sourceHydrator.drySource")])
      await noteSource(deployment, source, sources);
  } else if (sources.length === 0) deployment.leaveUnjudged("it has no source.");

  const outputs: (Output | undefined)[] = [];
  for (const source of sources) {
    const givesOnlyValues = source.ref && !source.path && !source.chart;
    if (!givesOnlyValues) outputs.push(await renderSource(deployment, source, sources));
  }
  const namespace = textAt(spec, "destination.namespace");
  for (const output of [managedNamespaceOf(spec), ...lastSourceFirst(outputs.filter((one) => one !== undefined))])
    if (output)
      deployment.deploy({ ...output, namespace: namespace ?? output.namespace, destination: otherClusterOf(spec) });
}
