// What hardening guides ask of a pod beyond the Pod Security Standards.

import type { KubeObject } from "../../../crds/fields.ts";
import type { Kinds } from "../../../kube/kinds.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import type { Target } from "../../../reports/schema.ts";
import { deployedWith, usedWith } from "../../evidence/namesakes.ts";
import { isForbidden } from "../../evidence/passes.ts";
import { inClusterOf, placeOnly } from "../../evidence/targets.ts";
import {
  all,
  at,
  type Cel,
  each,
  inContainer,
  inherited,
  inVolume,
  LASTING_CONTAINERS,
  literal,
  matching,
  NOTHING,
  named,
  type offence,
  only,
  optional,
} from "../admission.ts";
import { inPod } from "../causes.ts";
import { allOf, type Check, type Evidence, NoEvidence, type Remedy, type Reporter } from "../check.ts";
import { ADDED, addedCapability, DROP_ALL, eachAdded } from "../pod-security/capabilities.ts";
import {
  both,
  control,
  exceptOnWindows,
  inContainers,
  inSpec,
  inVolumes,
  setInContainers,
  type Violation,
  when,
  withHostUsers,
} from "../pod-security/control.ts";
import { UNPRIVILEGED } from "../pod-security/privileged.ts";
import { NON_ROOT } from "../pod-security/run-as-non-root.ts";
import { gather } from "../shapes.ts";
import { partsOfImage } from "./image-references.ts";

const READ_ONLY: Remedy = { path: "securityContext.readOnlyRootFilesystem", value: true };

export const readOnlyRoot: Check = exceptOnWindows(
  control(
    "Set securityContext.readOnlyRootFilesystem: true on each container, and mount an emptyDir where it must write.",
    setInContainers(READ_ONLY, false),
    READ_ONLY,
  ),
);

const HAS_RAW = /^(NET_RAW|ALL)$/i;

function rawSocketOffences(): Cel {
  const givesRaw = `${matching("name", HAS_RAW)} || name == "CAP_NET_RAW"`;
  const isDropped = `${at(`container.${DROP_ALL.path}`, [])}.exists(name, ${matching("name", HAS_RAW)})`;
  const unprivileged = named(
    "added",
    eachAdded(only(givesRaw, inContainer({ path: ADDED, value: "name" }))),
    only(`added != "" || ${isDropped}`, "added", inContainer({ path: DROP_ALL.path })),
  );
  return only(at(`container.${UNPRIVILEGED.path}`, false), inContainer({ path: UNPRIVILEGED.path }), unprivileged);
}

export const noRawSockets: Check = exceptOnWindows(
  control(
    "Put NET_RAW or ALL into securityContext.capabilities.drop of each container, and do not add it.",
    inContainers(({ securityContext: { privileged, capabilities: { add = [], drop = [] } = {} } = {} }) => {
      const covers = (name: string) => HAS_RAW.test(name);
      const what = "The container has the capability NET_RAW";
      if (privileged)
        return [{ what: `${what}, since it is privileged`, fact: { ...inPod(UNPRIVILEGED.path), degree: 2 } }];
      const added = add.filter((name) => covers(name) || name === "CAP_NET_RAW");
      if (added.length)
        return added.map((name) => ({
          what: `${what} through capabilities.add`,
          fact: { ...addedCapability(name), degree: 1 },
        }));
      return drop.some(covers) ? [] : [{ what, fact: inPod(DROP_ALL.path) }];
    }, rawSocketOffences),
    UNPRIVILEGED,
    `${ADDED}=NET_RAW`,
    `${ADDED}=ALL`,
    DROP_ALL,
  ),
);

function lackOf(field: string): Cel {
  const limit = field.replace("requests", "limits");
  const isSet = (holder: string) =>
    `string(${optional(`${holder}.resources.${field}`)}.or(${optional(`${holder}.resources.${limit}`)}).orValue("0")) != "0"`;
  return only(
    `${isSet("container")} || ${isSet("it.spec")}`,
    NOTHING,
    inContainer({ path: `resources.${field}`, details: literal(field) }),
  );
}

export const limitedResources: Check = control(
  "Give each container, or the pod, resources.limits.memory and resources.requests.cpu.",
  // An ephemeral container cannot have them, and a limit stands for a request that is absent.
  inSpec(
    ({ spec }) =>
      gather([...spec.containers, ...(spec.initContainers ?? [])], ({ name, resources: own }) => {
        const lacks = (field: "limits" | "requests", key: string) =>
          [own, spec.resources].every((one) => !Number.parseFloat(`${one?.[field]?.[key] ?? one?.limits?.[key]}`));
        const absent = [
          lacks("limits", "memory") && "limits.memory",
          lacks("requests", "cpu") && "requests.cpu",
        ].filter(Boolean);
        return absent.map((field) => ({
          what: `resources lacks ${field}`,
          where: { container: name },
          fact: inPod(`resources.${field}`),
          details: `${field}`,
        }));
      }),
    () => each("container", LASTING_CONTAINERS, all(lackOf("limits.memory"), lackOf("requests.cpu"))),
  ),
);

/** Unlike Pod Security's control it takes a user other than 0 too, and does not ask for runAsNonRoot beside it. */
export const cannotRunAsRoot: Check = control(
  "Set runAsNonRoot: true on the pod, or a runAsUser other than 0.",
  withHostUsers(
    inContainers(
      ({ securityContext: own = {} }, { spec: { securityContext: shared = {} } }) => {
        const refusesRoot = own.runAsNonRoot ?? shared.runAsNonRoot;
        return when(!refusesRoot && !(own.runAsUser ?? shared.runAsUser), NON_ROOT.path, refusesRoot);
      },
      () =>
        only(
          `!${inherited("runAsNonRoot", false)} && ${inherited("runAsUser", 0)} == 0`,
          inContainer({ path: NON_ROOT.path }),
        ),
    ),
  ),
  NON_ROOT,
);

const VERSIONED = /@|:v?\d[^/]*$/;
const MOVING_TAG = /^(latest|stable|main|master|edge|nightly|dev|develop|canary)$/;

function movingTagIn(image: string | undefined): Violation[] {
  // Most have a version, and taking a reference apart costs more than this.
  if (!image || VERSIONED.test(image)) return [];
  const { tag } = partsOfImage(image);
  if (tag && !MOVING_TAG.test(tag)) return [];
  const what = tag ? `The image has the tag ${tag}, which moves` : "The image has no tag";
  return [{ what, fact: inPod("image", "tag") }];
}

function movingTagOffence(image: Cel, tell: typeof offence): Cel {
  const tag = 'image.find(":[^:/]*$").replace(":", "")';
  const moves = `image != "" && !${matching("image", VERSIONED)} && (${tag} == "" || ${matching(tag, MOVING_TAG)})`;
  return named("image", at(image, ""), only(moves, tell({ path: "image", value: '"tag"' })));
}

export const fixedImages: Check = control(
  "Name the image by its version or its digest.",
  both(
    inContainers(
      ({ image }) => movingTagIn(image),
      () => movingTagOffence("container.image", inContainer),
    ),
    inVolumes(
      ({ image }) => movingTagIn(image?.reference),
      () => movingTagOffence("volume.image.reference", inVolume),
    ),
  ),
);

const SECRET_NAME =
  /(^|[_.-])(pass(word|wd|phrase)?|pwd|secret|token|(api|access|secret|private)[_.-]?key)$|passw(or)?d$/i;
/** A switch, a path, or a reference to another variable. */
const NO_SECRET = /^(true|false|yes|no|on|off|none|[01]|\/\S*|.*\$[({].*)$/is;
const PASSWORD_IN_URL = /^[a-z][-+.\w:]*:\/\/[^/:@\s]*:[^/@\s$]+@/i;
/** These hold the name of a Secret. */
const NAMES_A_SECRET = /(tls|pull|cert|certificate|existing|webhook)[_.-]?secret$/i;

function passwordOffences(): Cel {
  const name = "variable.name";
  const byName = `${matching(name, SECRET_NAME)} && !${matching(name, NAMES_A_SECRET)} && !${matching("text", NO_SECRET)}`;
  const found = inContainer({ path: "env.value", value: name, details: `"variable: " + ${name}` });
  const offences = only(`text != "" && (${byName} || ${matching("text", PASSWORD_IN_URL)})`, found);
  return each("variable", at("container.env", []), named("text", at("variable.value", ""), offences));
}

export const noPasswordsInEnv: Check = control(
  "Put the value into a Secret, mount that as a volume, and change the password, since it has been exposed.",
  inContainers(
    ({ env = [] }) =>
      gather(env, ({ name = "", value = "" }) => {
        const text = `${value}`;
        const isWritten =
          text &&
          ((SECRET_NAME.test(name) && !NAMES_A_SECRET.test(name) && !NO_SECRET.test(text)) ||
            PASSWORD_IN_URL.test(text));
        return isWritten
          ? [
              {
                what: "A password or a key is written into env",
                fact: inPod("env.value", name),
                details: `variable: ${name}`,
              },
            ]
          : [];
      }),
    passwordOffences,
  ),
);

const NO_TOKEN: Remedy = { path: "automountServiceAccountToken", value: false };
const ASKS: Violation = {
  what: "It asks for the token of the ServiceAccount default",
  fact: { ...inPod(NO_TOKEN.path) },
};
const INHERITS: Violation = {
  what: "It runs as the ServiceAccount default, and neither of them refuses the token",
  fact: { ...inPod(NO_TOKEN.path) },
};

const tokenByPod = control(
  "Set automountServiceAccountToken: false, or give the pod a ServiceAccount of its own.",
  ({ metadata, spec }) => {
    const isDefault = (spec.serviceAccountName || spec.serviceAccount || "default") === "default";
    // A static pod gets no token.
    if (!isDefault || spec.automountServiceAccountToken === false || metadata.ownerReferences?.[0]?.kind === "Node")
      return [];
    return [spec.automountServiceAccountToken ? ASKS : INHERITS];
  },
  NO_TOKEN,
);

/** Gives whether the ServiceAccount default refuses its token to a pod. One that is out of sight may mount it. */
async function refusalsIn(cluster: Evidence): Promise<(pod: KubeObject) => boolean> {
  const byNamespace = new Map<string, Kinds["ServiceAccount"][]>();
  await cluster
    .each("ServiceAccount", (account) => {
      if (account.metadata.name === "default")
        addToGroup(byNamespace, inClusterOf(account, account.metadata.namespace), account);
    })
    .catch((error) => (error instanceof NoEvidence || isForbidden(error) ? undefined : Promise.reject(error)));
  return (pod) => {
    const accounts = deployedWith(pod, byNamespace.get(inClusterOf(pod, pod.metadata.namespace)) ?? []);
    return usedWith(pod, accounts).length > 0 && accounts.every((one) => one.automountServiceAccountToken === false);
  };
}

export const ownServiceAccount: Check = {
  ...tokenByPod,
  // Waiting for the accounts first would miss the one pass over the pods. So their results wait instead.
  async run(scope) {
    const results: Parameters<Reporter>[] = [];
    const accounts = refusalsIn(scope.cluster);
    const placed = new Map<Target | undefined, KubeObject>();
    function workloadOf(pod: KubeObject): Target {
      const workload = scope.cluster.workloadOf(pod);
      if (!placed.has(workload)) placed.set(workload, placeOnly(pod));
      return workload;
    }
    const pods = tokenByPod.run({
      ...scope,
      cluster: { ...scope.cluster, workloadOf },
      report: (...result) => void results.push(result),
    });
    const [read] = await Promise.allSettled([accounts, pods]);
    const isRefused = (pod?: KubeObject) => read.status === "fulfilled" && pod !== undefined && read.value(pod);
    const isSpared = ([, , target, grounds]: Parameters<Reporter>) =>
      grounds?.facts?.[0] === INHERITS.fact && isRefused(placed.get(target));
    const offenders = new Set(results.filter((result) => !isSpared(result)).map(([, , target]) => target));
    for (const result of results)
      if (!isSpared(result)) scope.report(...result);
      else if (!offenders.has(result[2])) scope.report("Passed", "Its ServiceAccount refuses the token.", result[2]);
    await allOf([pods, accounts]);
  },
};
