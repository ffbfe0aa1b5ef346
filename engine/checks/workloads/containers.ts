import * as v from "valibot";
import type { Container, Pod } from "../../../kube/kinds.ts";
import type { Target } from "../../../reports/schema.ts";
import { containersOf } from "../../evidence/templates.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import {
  all,
  at,
  type Cel,
  eachContainer,
  eachVolume,
  forPods,
  inContainer,
  inherited,
  inVolume,
  literal,
  matching,
  NOTHING,
  named,
  type offence,
  only,
} from "../admission.ts";
import { inPod, setting } from "../causes.ts";
import { type Check, check } from "../check.ts";
import { ADDED, addedCapability, eachAdded } from "../pod-security/capabilities.ts";
import { HOST_PROCESS } from "../pod-security/host-process.ts";
import { NO_ESCALATION } from "../pod-security/privilege-escalation.ts";
import { UNPRIVILEGED } from "../pod-security/privileged.ts";
import { checkPods, gather, type Objection } from "../shapes.ts";
import { imageOf, partsOfImage, qualified, qualifiedOf, repositoryOf } from "./image-references.ts";
import { IS_WINDOWS, isWindows } from "./windows.ts";

const PRIVILEGED: Objection = {
  message: "The container is privileged.",
  facts: [{ ...inPod(UNPRIVILEGED.path), degree: 3 }],
};
const ON_THE_HOST: Objection = {
  message: "The container is a Windows host process.",
  facts: [{ ...inPod(HOST_PROCESS), degree: 2 }],
};
const NOT_FORBIDDEN: Objection = {
  message: "The container does not set allowPrivilegeEscalation to false.",
  facts: [inPod(NO_ESCALATION.path)],
};

const GIVES_ADMIN = /^((CAP_)?SYS_ADMIN|ALL)$/i;

/** The worst of the ways in which it can gain privileges. */
function escalationOf({ securityContext: context }: Container, pod: Pod): Objection | undefined {
  if (context?.privileged) return PRIVILEGED;
  if (context?.windowsOptions?.hostProcess ?? pod.spec.securityContext?.windowsOptions?.hostProcess) return ON_THE_HOST;
  const added = context?.capabilities?.add?.filter((name) => GIVES_ADMIN.test(name));
  if (added?.length)
    return {
      message: "The container adds the capability SYS_ADMIN.",
      facts: added.map((name) => ({ ...addedCapability(name), degree: 1 })),
    };
  return isWindows(pod) || context?.allowPrivilegeEscalation === false ? undefined : NOT_FORBIDDEN;
}

function escalationOffences(): Cel {
  const isForbidden = `${IS_WINDOWS} || !${at(`container.${NO_ESCALATION.path}`, true)}`;
  const added = eachAdded(only(matching("name", GIVES_ADMIN), inContainer({ path: ADDED, value: "name" })));
  const milder = named(
    "added",
    added,
    only(`added != "" || ${isForbidden}`, "added", inContainer({ path: NO_ESCALATION.path })),
  );
  const unprivileged = only(
    inherited("windowsOptions.hostProcess", false),
    inContainer({ path: HOST_PROCESS }),
    milder,
  );
  return eachContainer(
    only(at(`container.${UNPRIVILEGED.path}`, false), inContainer({ path: UNPRIVILEGED.path }), unprivileged),
  );
}

export const noEscalation: Check = check({
  fix: "Set securityContext.allowPrivilegeEscalation: false on each container, and remove privileged and SYS_ADMIN.",
  fields: [UNPRIVILEGED.path, HOST_PROCESS, `${ADDED}=SYS_ADMIN`, `${ADDED}=ALL`, NO_ESCALATION.path],
  remedies: [UNPRIVILEGED, NO_ESCALATION],
  admission: forPods(escalationOffences),
  options: v.object({ acceptedPods: namespacedWaivers({}) }),
  async run(scope) {
    const any = await checkPods(scope, {
      waivers: scope.options?.acceptedPods,
      offences: (pod) =>
        gather(containersOf(pod), (container) => {
          const found = escalationOf(container, pod);
          return found ? [{ message: found.message, facts: found.facts, where: { container: container.name } }] : [];
        }),
      passed: "No container can gain privileges.",
    });
    if (!any) scope.report("Passed", "There are no pods.");
  },
});

/** `reg.example.com` must not admit `reg.example.com.example.org`. */
function startsWithWhole(image: string, prefix: string): boolean {
  return image.startsWith(prefix) && (!/[a-z0-9]$/i.test(prefix) || /^([/:@]|$)/.test(image.slice(prefix.length)));
}

function untrustedOffences(allowed: { prefix: string }[]): Cel {
  const starts = allowed.flatMap(({ prefix }) =>
    /[a-z0-9]$/i.test(prefix) ? [..."/:@"].map((next) => prefix + next) : prefix,
  );
  const isTrusted = `${literal(starts)}.exists(start, (image + ":").startsWith(start))`;
  const found = { path: "image", value: repositoryOf("image"), imageRef: "image" };
  const offences = (image: Cel, tell: typeof offence) =>
    only(`${at(image, "")} != ""`, named("image", qualifiedOf(image), only(isTrusted, NOTHING, tell(found))));
  return all(
    eachContainer(offences("container.image", inContainer)),
    eachVolume(offences("volume.image.reference", inVolume)),
  );
}

export const trustedImages: Check = check({
  fix: "List the repositories that you trust in the option allowedImages, and pull only from them.",
  options: v.object({
    allowedImages: v.pipe(v.array(v.strictObject({ prefix: v.pipe(v.string(), v.nonEmpty()) })), v.nonEmpty()),
  }),
  admission: { kinds: "pods", offences: ({ options }) => options && untrustedOffences(options.allowedImages) },
  async run({ options, cluster, report }) {
    if (!options) {
      // Files without pods say nothing about images.
      if (!cluster.live) await cluster.eachMetadata("Pod", () => {});
      return report("Failed", "No repository is trusted yet: the option allowedImages is not set.", undefined, {
        facts: [setting("allowedImages")],
      });
    }
    const judge = (image: string, target: Target) =>
      options.allowedImages.some(({ prefix }) => startsWithWhole(image, prefix))
        ? report("Passed", "The image comes from a trusted repository.", { ...target, imageRef: image })
        : report(
            "Failed",
            "The image does not come from a trusted repository.",
            { ...target, imageRef: image },
            { facts: [inPod("image", partsOfImage(image).repository)] },
          );
    // A template's image counts unless a pod already runs it.
    const running = new Map<Target, Set<string>>();
    const planned: { workload: Target; container: string; image: string }[] = [];
    // Replicas follow each other, and mostly run the same.
    let last = { workload: {} as Target, images: new Map<string, string>() };
    let any = false;
    await cluster.eachWorkload(report, (pod) => {
      if (cluster.isScanJob(pod)) return;
      any = true;
      const workload = cluster.workloadOf(pod);
      if (workload !== last.workload) last = { workload, images: new Map() };
      for (const container of containersOf(pod)) {
        const { name, image = "" } = container;
        const found = imageOf(pod, container, cluster.live);
        if (found.image === undefined) report(found.status, found.message, { ...workload, container: name });
        else if (pod.isTemplate) planned.push({ workload, container: name, image });
        else {
          if (last.images.get(name) !== found.image) judge(found.image, { ...workload, container: name });
          last.images.set(name, found.image);
          running.set(workload, (running.get(workload) ?? new Set()).add(image));
        }
      }
      for (const { name, image } of pod.spec.volumes ?? [])
        if (image?.reference) judge(qualified(image.reference), { ...workload, volume: name });
    });
    for (const { workload, container, image } of planned)
      if (!running.get(workload)?.has(image)) judge(qualified(image), { ...workload, container });
    if (!any) report("Passed", "There are no pods.");
  },
});
