import * as v from "valibot";
import type { Container, Pod, PodSpec, Volume } from "../../../kube/kinds.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import type { Target } from "../../../reports/schema.ts";
import { containersOf } from "../../evidence/templates.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import { inPod } from "../causes.ts";
import { type Check, check, type Remedy } from "../check.ts";
import { checkPods, gather } from "../shapes.ts";
import { minorIn } from "../versions.ts";
import { isWindows } from "../workloads/windows.ts";

// What the controls of the Pod Security Standards are built from. Each file beside this one checks one field, as
// each version of Kubernetes up to 1.37 enforces them.

export interface Violation {
  what: string;
  fact: Fact;
  where?: Target;
  /** Set where a container can violate a control in several ways, so that each is a finding. */
  details?: string;
}

export type Finder = (pod: Pod, minor: number) => Violation[];

type SharedContext = Pick<
  NonNullable<PodSpec["securityContext"]>,
  "windowsOptions" | "appArmorProfile" | "seLinuxOptions" | "seccompProfile" | "runAsUser" | "runAsNonRoot"
>;

export function is(field: string, value: unknown, fact: Fact = inPod(field)): Violation {
  return { what: `${field} is ${value === undefined ? "not set" : JSON.stringify(value)}`, fact };
}

export function has(field: string, value: unknown, fact: Fact = inPod(field, `${value}`)): Violation {
  return { what: `${field} has ${JSON.stringify(value)}`, fact, details: `${value}` };
}

export function when(offends: unknown, field: string, value: unknown, fact?: Fact): Violation[] {
  return offends ? [is(field, value, fact)] : [];
}

export function inContainers(find: (container: Container, pod: Pod, minor: number) => Violation[]): Finder {
  return (pod, minor) => {
    const all: Violation[] = [];
    for (const container of containersOf(pod))
      for (const { what, fact, details } of find(container, pod, minor))
        all.push({ what, fact, details, where: { container: container.name } });
    return all;
  };
}

export function inVolumes(find: (volume: Volume, minor: number) => Violation[]): Finder {
  return ({ spec }, minor) =>
    gather(spec.volumes ?? [], (volume) =>
      find(volume, minor).map((violation) => ({ ...violation, where: { volume: volume.name } })),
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

export function unconfined(field: "appArmorProfile" | "seccompProfile", fact: Fact): Finder {
  return inContexts(({ [field]: profile }) =>
    profile && profile.type !== "RuntimeDefault" && profile.type !== "Localhost"
      ? [is(`securityContext.${field}.type`, profile.type, fact)]
      : [],
  );
}

export function annotated(key: RegExp, allowed: RegExp): Finder {
  return ({ metadata }) =>
    gather(Object.entries(metadata.annotations ?? {}), ([name, value]) =>
      when(
        key.test(name) && !allowed.test(value),
        `the annotation ${name}`,
        value,
        inPod("annotations", `${name}: ${value}`),
      ),
    );
}

const options = v.object({ acceptedPods: namespacedWaivers({}) });

export interface Control extends Check {
  find: Finder;
}

/** `about` has the fields that it shares with other checks, each with its remedy if it has one. */
export function control(fix: string, find: Finder, ...about: (string | Remedy)[]): Control {
  const declared = check({
    fix,
    fields: about.map((one) => (typeof one === "string" ? one : one.path)),
    remedies: about.filter((one) => typeof one !== "string"),
    options,
    async run(scope) {
      // A ruleset can have an accept list for all its rules.
      const { acceptedPods = [] } = scope.args as v.InferOutput<typeof options>;
      const minor = (await minorIn(scope)) ?? Number.POSITIVE_INFINITY;
      const any = await checkPods(scope, {
        waivers: [...(scope.options?.acceptedPods ?? []), ...acceptedPods],
        offences: (pod) =>
          find(pod, minor).map(({ what, fact, where, details }) => ({
            message: `The pod violates this control: ${what}.`,
            facts: [fact],
            where: details ? { ...where, details } : where,
          })),
        passed: "The pod meets this control.",
      });
      if (!any) scope.report("Passed", "There are no pods.");
    },
  });
  return { ...declared, find };
}

/** For a ruleset other than Pod Security's, which need not judge as the API server does. */
export function exceptOnWindows(original: Control): Control {
  const { find, run } = control(original.fix, unless(isWindows)(original.find));
  return { ...original, find, run };
}
