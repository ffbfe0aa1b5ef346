import { hasEnded } from "../../../kube/jobs.ts";
import type { ContainerStatus, Pod } from "../../../kube/kinds.ts";
import type { Status } from "../../../reports/schema.ts";
import type { Workload } from "../../evidence/templates.ts";
import { type Cel, matching, named, only } from "../admission.ts";

/** A reference as a container runtime reads it: `nginx` is `docker.io/library/nginx`. */
export function qualified(image: string): string {
  const slash = image.indexOf("/");
  const first = image.slice(0, Math.max(slash, 0));
  const hasRegistry = /[.:A-Z]/.test(first) || first === "localhost";
  const [registry, path] = hasRegistry ? [first, image.slice(slash + 1)] : ["docker.io", image];
  if (registry !== "docker.io" && registry !== "index.docker.io") return image;
  return `docker.io/${path.includes("/") ? "" : "library/"}${path}`;
}

/** `qualified` in CEL. */
export function qualifiedOf(image: Cel): Cel {
  const isElsewhere = `${matching(image, /^([^/]*[.:A-Z][^/]*|localhost)\//)} && hub == ""`;
  const onHub = named(
    "path",
    `${image}.substring(size(hub))`,
    '"docker.io/" + (path.contains("/") ? "" : "library/") + path',
  );
  return named("hub", `${image}.find("^(index[.])?docker[.]io/")`, only(isElsewhere, `string(${image})`, onHub));
}

/** Of a qualified reference, in CEL. */
export function repositoryOf(image: Cel): Cel {
  return named("tagged", `${image}.split("@")[0]`, 'tagged.substring(0, size(tagged) - size(tagged.find(":[^:/]*$")))');
}

function statusesOf({ status }: Pod): ContainerStatus[] {
  return [
    ...(status?.containerStatuses ?? []),
    ...(status?.initContainerStatuses ?? []),
    ...(status?.ephemeralContainerStatuses ?? []),
  ];
}

export type ImageOrGap = { image: string } | { image?: undefined; status: Status; message: string };

/** The image that a container runs. One that never ran, and is not about to, is taken at its word. */
export function imageOf(pod: Workload, container: { name: string; image?: string }, live: boolean): ImageOrGap {
  const statuses = statusesOf(pod);
  const own = statuses.find(({ name }) => name === container.name);
  // cri-dockerd puts a scheme in front, and an image that was loaded from a file has only a digest.
  const id = own?.imageID?.replace(/^[-a-z]+:\/\//, "");
  if (id?.includes("@") || (id && !/^(sha\d+:)?[0-9a-f]+$/.test(id)))
    return { image: id === own?.imageID ? id : qualified(id) };
  const isSettled =
    id ||
    pod.isTemplate ||
    hasEnded(pod) ||
    own?.state?.waiting?.reason === "PodInitializing" ||
    (!live && statuses.length === 0);
  if (isSettled && container.image) return { image: qualified(container.image) };
  if (pod.isTemplate) return { status: "Warning", message: "The template names no image." };
  const isStarting =
    own || pod.status?.phase === "Pending" || pod.spec.ephemeralContainers?.some(({ name }) => name === container.name);
  return isStarting
    ? { status: "Warning", message: "The container has not started, so its image is not known yet." }
    : { status: "Errored", message: "The pod's status does not say which image the container runs." };
}

export function partsOfImage(image: string): { repository: string; tag?: string; digest?: string } {
  const [, repository = "", tag, digest] = /^(.*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(qualified(image)) ?? [];
  return { repository, tag, digest };
}
