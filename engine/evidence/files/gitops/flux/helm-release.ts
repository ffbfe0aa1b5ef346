// What a Flux HelmRelease has Helm install.

import { hash } from "node:crypto";
import { dig } from "../../../../../lib/input/record.ts";
import { renderChart } from "../../render/helm.ts";
import { nameFlag } from "../../render/install.ts";
import { patchManifests } from "../../render/kustomize.ts";
import type { RenderedText, Stage } from "../../render/stage.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";
import { describeUnjudgedFields, type FieldList, fields } from "../fields.ts";
import { objectsMatching } from "../peek.ts";
import { chartOfRelease, HELM_CHART_SPEC, REFERENCE } from "./helm-chart.ts";
import { valuesOfRelease } from "./helm-values.ts";
import { destinationOf, withCommonMetadata } from "./kustomization.ts";

/** These say how Helm applies the objects. Hooks and CRDs are judged even if it is told to leave them out. */
const APPLYING = fields(
  "harmless",
  "timeout remediation strategy serverSideApply crds disableHooks disableWait disableWaitForJobs disableTakeOwnership disableOpenAPIValidation disableSchemaValidation",
);

export const HELM_RELEASE_SPEC: FieldList = {
  ...fields("honoured", "releaseName targetNamespace values postRenderStrategy"),
  chart: { spec: HELM_CHART_SPEC, metadata: "harmless" },
  chartRef: REFERENCE,
  valuesFrom: fields("honoured", "kind name valuesKey targetPath optional literal"),
  postRenderers: {
    kustomize: {
      patches: fields("honoured", "patch target"),
      images: fields("honoured", "name newName newTag digest"),
    },
  },
  commonMetadata: fields("honoured", "labels annotations"),
  kubeConfig: fields("honoured", "secretRef configMapRef"),
  install: { ...APPLYING, ...fields("harmless", "createNamespace replace skipCRDs") },
  upgrade: {
    ...APPLYING,
    ...fields("harmless", "force cleanupOnFail chartNameChangeStrategy"),
    preserveValues: "honoured",
  },
  test: { enable: "honoured", ...fields("harmless", "timeout ignoreFailures filters") },
  // These say when and as whom it is applied, and what happens afterwards.
  ...fields("harmless", "interval timeout dependsOn suspend serviceAccountName persistentClient storageNamespace"),
  ...fields("harmless", "maxHistory driftDetection healthCheckExprs waitStrategy rollback uninstall"),
};

const MAX_NAME_LENGTH = 53;

function releaseNameOf({ spec, metadata }: Manifest): string {
  const usual = [textAt(spec, "targetNamespace"), dig(metadata, "name")].filter(Boolean).join("-");
  const name = textAt(spec, "releaseName") ?? usual;
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, 40)}-${hash("sha256", name).slice(0, 12)}` : name;
}

function isHook(object: Manifest): boolean {
  return Object.hasOwn(dig(object, "metadata.annotations") ?? {}, "helm.sh/hook");
}

/** Helm runs such a hook only for `helm test`. */
function isOnlyTest(object: Manifest): boolean {
  const events = (dig(object, "metadata.annotations") as Manifest | undefined)?.["helm.sh/hook"];
  return `${events}`.split(",").every((event) => /^test(-success)?$/.test(event.trim()));
}

async function postRendered(stage: Stage, texts: RenderedText[], spec: unknown): Promise<RenderedText[]> {
  const renderers = listAt(spec, "postRenderers").flatMap((one) => dig(one, "kustomize") ?? []);
  if (renderers.length === 0) return texts;
  const sparesHooks = dig(spec, "postRenderStrategy") === "nohooks";
  const spared = texts.filter(({ text }) => sparesHooks && objectsMatching(/helm\.sh\/hook/, text).some(isHook));
  let text = texts.flatMap((one) => (spared.includes(one) ? [] : one.text)).join("\n---\n");
  for (const renderer of renderers) {
    const patches = listAt(renderer, "patches").map((one) => ({
      patch: dig(one, "patch"),
      target: dig(one, "target"),
    }));
    if (/[^-\s]/.test(text)) text = await patchManifests(stage, text, { patches, images: dig(renderer, "images") });
  }
  return [{ file: "", text }, ...spared];
}

export async function deployHelmRelease(deployment: Deployment): Promise<void> {
  const { release, stage } = deployment;
  const { spec } = release;
  const refusal = describeUnjudgedFields(spec, HELM_RELEASE_SPEC, "spec");
  if (refusal) deployment.leaveUnjudged(refusal);
  if (dig(spec, "upgrade.preserveValues"))
    deployment.leaveUnjudged("it sets spec.upgrade.preserveValues, and only the cluster knows its earlier values.");
  // Both note their inputs, whichever fails.
  const [chart, values] = await Promise.allSettled([chartOfRelease(deployment), valuesOfRelease(deployment)]);
  if (chart.status === "rejected") throw chart.reason;
  deployment.noteInputs(chart.value.staged.inputs);
  if (values.status === "rejected") {
    await deployment.noteBuilds(deployment.holder.repository, [...chart.value.staged.originals.values()]);
    throw values.reason;
  }

  const namespace = textAt(spec, "targetNamespace") ?? textAt(release, "metadata.namespace") ?? stage.options.namespace;
  const render = await renderChart(stage, chart.value.staged, {
    namespace,
    values: [JSON.stringify(values.value)],
    flags: [nameFlag(releaseNameOf(release))],
  });
  const common = dig(spec, "commonMetadata");
  const isSpared = (object: Manifest) => dig(spec, "postRenderStrategy") === "nohooks" && isHook(object);
  deployment.deploy({
    ...render,
    texts: await postRendered(stage, render.texts, spec),
    chart: chart.value.folder,
    namespace,
    ...destinationOf(release),
    finish: common ? (object) => (isSpared(object) ? object : withCommonMetadata(object, common)) : undefined,
    isApplied: (object) => Boolean(dig(spec, "test.enable")) || !isOnlyTest(object),
  });
}
