import * as v from "valibot";
import { hasEnded } from "../../../kube/jobs.ts";
import type { Pod } from "../../../kube/kinds.ts";
import { shorten } from "../../../lib/errors.ts";
import { groupBy } from "../../../lib/group-by.ts";
import type { Target } from "../../../reports/schema.ts";
import { writtenOf } from "../../evidence/targets.ts";
import { CLUSTER_SELECTOR } from "../../options/selectors.ts";
import { setting } from "../causes.ts";
import { anyOf, type Check, check, type Evidence, NoEvidence, reportReleases } from "../check.ts";
import { nonEmptyText } from "../control-plane/config-files.ts";
import { imageOf, partsOfImage, qualified } from "./image-references.ts";

const images = v.optional(v.pipe(v.array(v.strictObject({ name: nonEmptyText })), v.nonEmpty()));
const options = v.object({
  expectedVersionedImages: images,
  imageSelector: v.optional(v.object({ expectedVersionedImages: images })),
  kubeProxy: v.optional(v.strictObject(CLUSTER_SELECTOR)),
});

/** One reference as pods write it, with what it resolved to and where. */
interface Use {
  mark: Target;
  render?: string;
  image: string;
  imageId?: string;
  nodes: string[];
}

/** The versions in which one repository runs. One tag has another digest on each platform, but on one node only if it has moved. */
function versionsOf(uses: Use[]): string[] {
  const parts = uses.map(({ image, imageId = image, nodes }) => ({
    ...partsOfImage(image),
    running: partsOfImage(imageId).digest,
    nodes,
  }));
  const versions = parts.map(({ tag, digest, running, nodes }) => {
    // A reference by digest alone is the version of any tag that has that digest.
    if (!tag && digest)
      return (
        parts.find((other) => other.tag && other.running && [digest, running].includes(other.running))?.tag ?? digest
      );
    const hasMoved =
      running &&
      parts.some(
        (other) =>
          other.tag === tag &&
          other.running &&
          other.running !== running &&
          other.nodes.some((node) => nodes.includes(node)),
      );
    return `${tag ?? "latest"}${hasMoved ? `@${running}` : ""}`;
  });
  return [...new Set(versions)].sort();
}

export const oneVersionPerImage: Check = check({
  fix: "Finish the rollout, or list the image in the option expectedVersionedImages.",
  options,
  async run({ provider, options, cluster, hosted, report }) {
    const expected = [
      ...(options?.expectedVersionedImages ?? []),
      ...(options?.imageSelector?.expectedVersionedImages ?? []),
    ];
    const uses = new Map<string, Use[]>();

    function see(side: Evidence, mark: Target, pod: Pod): void {
      if (hasEnded(pod) || side.isScanJob(pod)) return;
      const { render } = writtenOf(pod);
      const { nodeName, containers, initContainers = [] } = pod.spec;
      for (const container of initContainers.length ? [...containers, ...initContainers] : containers) {
        const { image = "" } = container;
        const imageId = imageOf(pod, container, side.live).image;
        const same = uses.get(image) ?? [];
        const use = same.find((one) => one.mark === mark && one.render === render && one.imageId === imageId);
        if (!use) uses.set(image, [...same, { mark, render, image, imageId, nodes: nodeName ? [nodeName] : [] }]);
        else if (nodeName) use.nodes.push(nodeName);
      }
    }

    const sides: { side: Evidence; mark: Target }[] =
      provider === "virtualgarden" || !hosted
        ? [{ side: hosted?.cluster ?? cluster, mark: {} }]
        : [
            { side: hosted.cluster, mark: { cluster: "seed", namespace: hosted.namespace } },
            { side: cluster, mark: { cluster: "shoot" } },
          ];
    reportReleases(cluster, report);
    await anyOf(sides.map(({ side, mark }) => side.each("Pod", (pod) => see(side, mark, pod))));
    // Overlays of one application go to different clusters, so each render is compared only with itself.
    const repositories = groupBy(
      [...uses.values()].flat(),
      (use) => `${use.mark.cluster} ${use.render} ${partsOfImage(use.image).repository}`,
    );
    let isClean = true;
    for (const [first, ...others] of repositories.values()) {
      const versions = first && others.length ? versionsOf([first, ...others]) : [];
      if (!first || versions.length < 2) continue;
      isClean = false;
      const image = partsOfImage(first.image).repository;
      const status = expected.some(({ name }) => qualified(name) === image) ? "Warning" : "Failed";
      report(
        status,
        `The image runs in more than one version: ${shorten(versions.join(", "), 300)}.`,
        {
          ...first.mark,
          image,
        },
        { facts: [setting("versions")] },
      );
    }
    if (uses.size === 0) throw new NoEvidence("No pod runs.");
    if (isClean) report("Passed", "Each image runs in one version.");
  },
});
