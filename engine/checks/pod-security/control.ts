import * as v from "valibot";
import type { Container, Pod, PodSpec, Volume } from "../../../kube/kinds.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { containersOf } from "../../evidence/templates.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import {
  type Admission,
  all,
  at,
  type Cel,
  each,
  eachContainer,
  eachVolume,
  forPods,
  inContainer,
  literal,
  matching,
  NOTHING,
  offence,
  only,
} from "../admission.ts";
import { inPod } from "../causes.ts";
import { type Check, check, type Part, type Remedy } from "../check.ts";
import { checkPods, gather } from "../shapes.ts";
import { minorIn } from "../versions.ts";
import { IS_WINDOWS, isWindows } from "../workloads/windows.ts";

// What the controls of the Pod Security Standards are built from. Each file beside this one checks one field, as
// each version of Kubernetes up to 1.37 enforces them.

export interface Violation {
  /** A sentence, without its full stop. */
  what: string;
  fact: Fact;
  where?: Part;
  /** Set where a container can violate a control in several ways, so that each is a finding. */
  details?: string;
}

type Find = (pod: Pod, minor: number) => Violation[];
/** The same in CEL, for a version of Kubernetes. */
type Express = (minor: number) => Cel;

/** It lacks `express` if the pod alone does not decide. */
export type Finder = Find & { express?: Express };

export function inSpec(find: Find, express?: Express): Finder {
  return Object.assign(find, { express });
}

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

/** The expression sees `container`. */
export function inContainers(
  find: (container: Container, pod: Pod, minor: number) => Violation[],
  express: Express,
): Finder {
  return inSpec(
    (pod, minor) => {
      const found: Violation[] = [];
      for (const container of containersOf(pod))
        for (const { what, fact, details } of find(container, pod, minor))
          found.push({ what, fact, details, where: { container: container.name } });
      return found;
    },
    (minor) => eachContainer(express(minor)),
  );
}

/** A field of each container's security context that must have its remedy's value. The scan, the fix and the policy all follow from that. */
export function setInContainers({ path, value: wanted }: Remedy, ifAbsent: Remedy["value"]): Finder {
  const key = path.replace("securityContext.", "") as keyof NonNullable<Container["securityContext"]>;
  return inContainers(
    ({ securityContext }) => when((securityContext?.[key] ?? ifAbsent) !== wanted, path, securityContext?.[key]),
    () => only(`${at(`container.${path}`, ifAbsent)} != ${literal(wanted)}`, inContainer({ path })),
  );
}

/** The expression sees `volume`. */
export function inVolumes(find: (volume: Volume, minor: number) => Violation[], express: Express): Finder {
  return inSpec(
    ({ spec }, minor) =>
      gather(spec.volumes ?? [], (volume) =>
        find(volume, minor).map((violation) => ({ ...violation, where: { volume: volume.name } })),
      ),
    (minor) => eachVolume(express(minor)),
  );
}

export function both(first: Finder, second: Finder): Finder {
  const { express: one } = first;
  const { express: other } = second;
  return inSpec(
    (pod, minor) => gather([first, second], (find) => find(pod, minor)),
    one && other && ((minor) => all(one(minor), other(minor))),
  );
}

/** The expression gets the path of the context, and the way to tell of an offence in it. */
export function inContexts(
  find: (context: SharedContext, minor: number) => Violation[],
  express: (context: string, tell: typeof offence, minor: number) => Cel,
): Finder {
  return both(
    inSpec(
      ({ spec }, minor) => find(spec.securityContext ?? {}, minor),
      (minor) => express("it.spec.securityContext", offence, minor),
    ),
    inContainers(
      ({ securityContext = {} }, _, minor) => find(securityContext, minor),
      (minor) => express("container.securityContext", inContainer, minor),
    ),
  );
}

/** From the version `first` on, the pods that `isExempt` takes pass. `condition` says the same. */
export function unless(first: number, isExempt: (pod: Pod) => boolean, condition: Cel): (find: Finder) => Finder {
  return (find) => {
    const { express } = find;
    return inSpec(
      (pod, minor) => (minor >= first && isExempt(pod) ? [] : find(pod, minor)),
      express && ((minor) => (minor >= first ? only(condition, NOTHING, express(minor)) : express(minor))),
    );
  };
}

export function since(
  first: number,
  find: Finder,
  before: Finder = inSpec(
    () => [],
    () => NOTHING,
  ),
): Finder {
  return inSpec(
    (pod, minor) => (minor >= first ? find : before)(pod, minor),
    find.express && ((minor) => (minor >= first ? find : before).express?.(minor) ?? NOTHING),
  );
}

export const onLinux: (find: Finder) => Finder = unless(
  25,
  ({ spec }) => spec.os?.name === "windows",
  `${at("it.spec.os.name", "")} == "windows"`,
);
export const withHostUsers: (find: Finder) => Finder = unless(
  35,
  ({ spec }) => spec.hostUsers === false,
  `!${at("it.spec.hostUsers", true)}`,
);

const CONFINED = ["RuntimeDefault", "Localhost"];

export function unconfined(field: "appArmorProfile" | "seccompProfile", fact: Fact): Finder {
  return inContexts(
    ({ [field]: profile }) =>
      profile && !CONFINED.includes(profile.type) ? [is(`securityContext.${field}.type`, profile.type, fact)] : [],
    (context, tell) =>
      only(
        `!(${at(`${context}.${field}.type`, CONFINED[0])} in ${literal(CONFINED)})`,
        tell({ path: fact.path, value: fact.value && literal(fact.value) }),
      ),
  );
}

export function annotated(key: RegExp, allowed: RegExp): Finder {
  const value = "it.metadata.annotations[key]";
  return inSpec(
    ({ metadata }) =>
      gather(Object.entries(metadata.annotations ?? {}), ([name, value]) =>
        when(
          key.test(name) && !allowed.test(value),
          `The annotation ${name}`,
          value,
          inPod("annotations", `${name}: ${value}`),
        ),
      ),
    () =>
      each(
        "key",
        at("it.metadata.annotations", {}),
        only(
          `${matching("key", key)} && !${matching(value, allowed)}`,
          offence({ path: "annotations", value: `key + ": " + ${value}` }),
        ),
      ),
  );
}

const options = v.object({ acceptedPods: namespacedWaivers({}) });

export interface Control extends Check {
  find: Finder;
}

function admissionOf({ express }: Finder): Admission | undefined {
  const offences: Admission["offences"] = ({ minor }) => (express?.(minor) === NOTHING ? undefined : express?.(minor));
  return express && { ...forPods(offences), takesRulesetList: true };
}

/** `about` has the fields that it shares with other checks, each with its remedy if it has one. */
export function control(fix: string, find: Finder, ...about: (string | Remedy)[]): Control {
  const declared = check({
    fix,
    fields: about.map((one) => (typeof one === "string" ? one : one.path)),
    remedies: about.filter((one) => typeof one !== "string"),
    admission: admissionOf(find),
    options,
    async run(scope) {
      // A ruleset can have an accept list for all its rules.
      const { acceptedPods = [] } = scope.args as v.InferOutput<typeof options>;
      const minor = (await minorIn(scope)) ?? Number.POSITIVE_INFINITY;
      const any = await checkPods(scope, {
        waivers: [...(scope.options?.acceptedPods ?? []), ...acceptedPods],
        offences: (pod) =>
          find(pod, minor).map(({ what, fact, where, details }) => ({
            message: `${what}.`,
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
  const { find, run, admission } = control(original.fix, unless(0, isWindows, IS_WINDOWS)(original.find));
  return { ...original, find, run, admission };
}
