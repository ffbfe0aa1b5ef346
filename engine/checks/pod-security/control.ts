import * as v from "valibot";
import type { Container, Pod, PodSpec, Volume } from "../../../kube/kinds.ts";
import type { Target } from "../../../reports/schema.ts";
import { containersOf } from "../../evidence/templates.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import { type Check, check } from "../check.ts";
import { checkPods, gather } from "../shapes.ts";
import { minorIn } from "../versions.ts";

// What the controls of the Pod Security Standards are built from. Each file beside this one checks one field, as
// each version of Kubernetes up to 1.37 enforces them.

/** `value` is set where a container can violate a control in several ways, so that each is a finding. */
export interface Violation {
  what: string;
  where?: Target;
  value?: string;
}

export type Finder = (pod: Pod, minor: number) => Violation[];

type SharedContext = Pick<
  NonNullable<PodSpec["securityContext"]>,
  "windowsOptions" | "appArmorProfile" | "seLinuxOptions" | "seccompProfile" | "runAsUser" | "runAsNonRoot"
>;

export function is(field: string, value: unknown): Violation {
  return { what: `${field} is ${value === undefined ? "not set" : JSON.stringify(value)}` };
}

export function has(field: string, value: unknown): Violation {
  return { what: `${field} has ${JSON.stringify(value)}`, value: `${value}` };
}

export function when(offends: unknown, field: string, value: unknown): Violation[] {
  return offends ? [is(field, value)] : [];
}

export function inContainers(find: (container: Container, pod: Pod, minor: number) => Violation[]): Finder {
  return (pod, minor) => {
    const all: Violation[] = [];
    for (const container of containersOf(pod))
      for (const { what, value } of find(container, pod, minor))
        all.push({ what, value, where: { container: container.name } });
    return all;
  };
}

export function inVolumes(find: (volume: Volume, minor: number) => Violation[]): Finder {
  return ({ spec }, minor) =>
    gather(spec.volumes ?? [], (volume) =>
      find(volume, minor).map(({ what, value }) => ({ what, value, where: { volume: volume.name } })),
    );
}

export function both(...finders: Finder[]): Finder {
  return (pod, minor) => gather(finders, (find) => find(pod, minor));
}

export function inContexts(find: (context: SharedContext, minor: number) => Violation[]): Finder {
  return both(
    ({ spec }, minor) => find(spec.securityContext ?? {}, minor),
    inContainers(({ securityContext = {} }, _, minor) => find(securityContext, minor)),
  );
}

const unless =
  (isExempt: (pod: Pod, minor: number) => boolean) =>
  (find: Finder): Finder =>
  (pod, minor) =>
    isExempt(pod, minor) ? [] : find(pod, minor);
export function since(first: number, find: Finder): Finder {
  return unless((_, minor) => minor < first)(find);
}

export const onLinux: (find: Finder) => Finder = unless(
  ({ spec }, minor) => minor >= 25 && spec.os?.name === "windows",
);
export const withHostUsers: (find: Finder) => Finder = unless(
  ({ spec }, minor) => minor >= 35 && spec.hostUsers === false,
);

export function unconfined(field: "appArmorProfile" | "seccompProfile"): Finder {
  return inContexts(({ [field]: profile }) =>
    profile && profile.type !== "RuntimeDefault" && profile.type !== "Localhost"
      ? [is(`securityContext.${field}.type`, profile.type)]
      : [],
  );
}

export function annotated(key: RegExp, allowed: RegExp): Finder {
  return ({ metadata }) =>
    gather(Object.entries(metadata.annotations ?? {}), ([name, value]) =>
      when(key.test(name) && !allowed.test(value), `the annotation ${name}`, value),
    );
}

const options = v.object({ acceptedPods: namespacedWaivers({}) });

export function control(fix: string, find: Finder): Check {
  return check({
    fix,
    options,
    async run(scope) {
      // A ruleset can have an accept list for all its rules.
      const { acceptedPods = [] } = scope.args as v.InferOutput<typeof options>;
      const minor = (await minorIn(scope)) ?? Number.POSITIVE_INFINITY;
      const any = await checkPods(scope, {
        waivers: [...(scope.options?.acceptedPods ?? []), ...acceptedPods],
        offences: (pod) =>
          find(pod, minor).map(({ what, where, value }) => ({
            message: `The pod violates this control: ${what}.`,
            where: value ? { ...where, details: value } : where,
          })),
        passed: "The pod meets this control.",
      });
      if (!any) scope.report("Passed", "There are no pods.");
    },
  });
}
