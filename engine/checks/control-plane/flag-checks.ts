import { quoted } from "../../../lib/input/nearest.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import type { Status } from "../../../reports/schema.ts";
import { setting } from "../causes.ts";
import type { Check, Scope } from "../check.ts";
import { durationSeconds } from "../durations.ts";
import { isByText, refused, safeInEffect } from "../judge.ts";
import { gatesIn } from "../nodes/kubelet-setup.ts";
import { failed, type Verdict } from "../verdict.ts";
import { type ComponentName, controlPlaneMinor, judgeComponent, marked, onlyBefore } from "./components.ts";
import { type Flags, goBoolean } from "./flags.ts";

export interface FlagCheck {
  /** Completes "Start the component ...". */
  fix: string;
  fields?: Check["fields"];
  judge(flags: Flags, scope: Scope<unknown>): Verdict[] | Promise<Verdict[]>;
}

interface Reading {
  as?: "value" | "switch";
  /** How bad a wrong value is. Without this, each is a cause of its own. */
  weigh?(value: string | undefined): Pick<Fact, "value" | "covers" | "degree">;
}

const ANY_AS_BAD: Reading = { weigh: () => ({}) };
const SWITCH: Reading = { ...ANY_AS_BAD, as: "switch" };

/** One flag, by its value. `statusOf` gets undefined if the flag is not set. */
function byValue(
  name: string,
  fix: string,
  statusOf: (value: string | undefined) => Status | "SafeInEffect",
  { as = "value", weigh = (value) => ({ value }) }: Reading = {},
): FlagCheck {
  return {
    fix,
    fields: [`--${name}`],
    judge(flags, scope) {
      const value = flags[as](name);
      const status = statusOf(value);
      const fact = `--${name} is ${value === undefined ? "not set" : JSON.stringify(value)}.`;
      const facts = [{ ...setting(`--${name}`), ...weigh(value) }];
      return [
        status === "SafeInEffect" ? safeInEffect(scope, fact, `a start ${fix}`) : { status, message: fact, facts },
      ];
    },
  };
}

export const modernTls: FlagCheck = byValue(
  "tls-min-version",
  "with --tls-min-version=VersionTLS12 or later",
  (value) => {
    if (value === undefined) return "SafeInEffect";
    return /^VersionTLS1[23]$/.test(value) ? "Passed" : /^VersionTLS1[01]$/.test(value) ? "Failed" : "Warning";
  },
  { weigh: (value) => ({ value, degree: value === "VersionTLS10" ? 1 : 0 }) },
);

const localBinding = byValue(
  "bind-address",
  "with --bind-address=127.0.0.1",
  (value = "") => (value === "127.0.0.1" ? "Passed" : /^(::1|127(\.\d+){3})$/.test(value) ? "SafeInEffect" : "Failed"),
  { weigh: (value = "0.0.0.0") => (/^(0\.0\.0\.0|::)$/.test(value) ? { value, covers: "all" } : { value }) },
);

export const bindsLocally: FlagCheck = {
  ...localBinding,
  async judge(flags, scope) {
    const verdicts = await localBinding.judge(flags, scope);
    const isInPodNetwork = scope.hosted && !isByText(scope) && verdicts[0]?.status === "Failed";
    return isInPodNetwork
      ? [
          {
            status: "Skipped",
            message:
              "It listens in its pod's network. Who can reach it depends on the policies there, which a person must confirm.",
          },
        ]
      : verdicts;
  },
};

const closedPort = byValue("insecure-port", "with --insecure-port=0, or upgrade to 1.24", (value) =>
  /^0+$/.test(value ?? "") ? "Passed" : "Failed",
);

export const noInsecurePort: FlagCheck = {
  fix: closedPort.fix,
  async judge(flags, scope) {
    const minor =
      flags.value("insecure-port") === undefined ? await onlyBefore(scope, 24, "the flag --insecure-port is gone.") : 0;
    return minor >= 20
      ? [safeInEffect(scope, "--insecure-port is not set.", "--insecure-port=0")]
      : closedPort.judge(flags, scope);
  },
};

/** `-` stands for the container's output, which is no path. */
export const auditLogPath: FlagCheck = byValue(
  "audit-log-path",
  "with --audit-log-path set to a file's absolute path",
  (value = "") => (/^\/.*[^/]$/.test(value) ? "Passed" : "Failed"),
);

/** Both flags that use this default to the wrong value. */
export function flagSwitched(name: string, wanted: boolean): FlagCheck {
  return byValue(
    name,
    `with --${name}=${wanted}`,
    (value = `${!wanted}`) => (value === `${wanted}` ? "Passed" : value === `${!wanted}` ? "Failed" : "Warning"),
    SWITCH,
  );
}

export function flagAbsent(name: string): FlagCheck {
  return byValue(name, `without --${name}`, (value) => (value === undefined ? "Passed" : "Failed"), ANY_AS_BAD);
}

export function flagAtLeast(name: string, minimum: number): FlagCheck {
  return byValue(
    name,
    `with --${name}=${minimum} or more`,
    (value) => {
      if (value === undefined) return "Failed";
      if (!/^[-+]?\d+$/.test(value)) return "Errored";
      // Go reads a leading zero as octal.
      return Number.parseInt(value, /^\+?0/.test(value) ? 8 : 10) >= minimum ? "Passed" : "Failed";
    },
    { weigh: (value = "0") => ({ value, degree: minimum - Number(value) }) },
  );
}

/** For the limits of the audit log's files, where 0 and the default drop nothing. */
export function auditLogKeeps(name: string, minimum: number): FlagCheck {
  const atLeast = flagAtLeast(name, minimum);
  return {
    ...atLeast,
    fix: `${atLeast.fix}, or 0 for no limit`,
    judge(flags, scope) {
      const value = flags.value(name);
      const hasNoLimit = value === undefined ? flags.value("audit-log-path")?.startsWith("/") : /^0+$/.test(value);
      return hasNoLimit ? [{ status: "Passed", message: `--${name} sets no limit.` }] : atLeast.judge(flags, scope);
    },
  };
}

export function flagsPresent(...names: string[]): FlagCheck {
  return {
    fix: `with ${names.map((name) => `--${name}`).join(" and ")}`,
    fields: names.map((name) => `--${name}`),
    judge: (flags) =>
      names.map((name) =>
        flags.value(name)
          ? { status: "Passed", message: `--${name} is set.` }
          : failed(`--${name} is not set.`, setting(`--${name}`)),
      ),
  };
}

export const securePort: FlagCheck = byValue("secure-port", "with a --secure-port other than 0", (value) =>
  value === undefined
    ? "SafeInEffect"
    : /^0+$/.test(value)
      ? "Failed"
      : /^\d+$/.test(value) && Number(value) < 2 ** 16
        ? "Passed"
        : "Errored",
);

export const requestTimeout: FlagCheck = byValue("request-timeout", "with a --request-timeout above 0", (value) => {
  if (value === undefined) return "SafeInEffect";
  const seconds = durationSeconds(value);
  return seconds === undefined ? "Errored" : seconds > 0 ? "Passed" : "Failed";
});

function refusalOfPlugins(flags: Flags): Verdict | undefined {
  const [enabled = [], disabled = []] = ["enable", "disable"].map((verb) => flags.list(`${verb}-admission-plugins`));
  const both = enabled.find((name) => disabled.includes(name));
  if (both) return refused(`The admission plugin ${quoted(both)} is both enabled and disabled`);
  return flags.list("admission-control") && enabled.length + disabled.length > 0
    ? refused("--admission-control is set beside the flags that replace it")
    : undefined;
}

export const validatingWebhooks: FlagCheck = {
  fix: "without ValidatingAdmissionWebhook in --disable-admission-plugins",
  async judge(flags, scope) {
    const lists = (flag: string) => flags.list(flag)?.includes("ValidatingAdmissionWebhook");
    if (lists("disable-admission-plugins"))
      return [
        failed(
          "The plugin ValidatingAdmissionWebhook is disabled.",
          setting("--disable-admission-plugins", "ValidatingAdmissionWebhook"),
        ),
      ];
    const refusal = refusalOfPlugins(flags);
    if (refusal) return [refusal];
    const mustList = !lists("enable-admission-plugins") && ((await controlPlaneMinor(scope)) ?? 25) < 25;
    const fact = "The plugin ValidatingAdmissionWebhook is enabled.";
    return [
      mustList
        ? safeInEffect(scope, fact, "its name in --enable-admission-plugins")
        : { status: "Passed", message: fact },
    ];
  },
};

export function onFlags(component: ComponentName, { fix, fields, judge }: FlagCheck): Check {
  return {
    fix: `Start ${component} ${fix}.`,
    fields,
    subject: component,
    run: (scope) =>
      judgeComponent(component, component === "kube-scheduler" ? marked(scope, "seed") : scope, ({ flags }) =>
        judge(flags, scope),
      ),
  };
}

/** For a flag whose default is the wanted value. */
export function flagNotSwitched(name: string, wanted: boolean): FlagCheck {
  return byValue(
    name,
    `without --${name}=${!wanted}`,
    (value = `${wanted}`) => (value === `${wanted}` ? "Passed" : value === `${!wanted}` ? "Failed" : "Warning"),
    SWITCH,
  );
}

/** Its default is safe. */
export function flagAboveZero(name: string): FlagCheck {
  return byValue(name, `with a --${name} above 0`, (value = "1") =>
    !/^[-+]?\d+$/.test(value) ? "Errored" : Number(value) > 0 ? "Passed" : "Failed",
  );
}

export function admissionPlugin(name: string, wanted: boolean, isOnByDefault = false): FlagCheck {
  return {
    fix: isOnByDefault
      ? `without ${name} in --disable-admission-plugins`
      : `${wanted ? "with" : "without"} ${name} in --enable-admission-plugins`,
    judge(flags) {
      const refusal = refusalOfPlugins(flags);
      if (refusal) return [refusal];
      const lists = (flag: string) => flags.list(flag)?.includes(name) ?? false;
      // The old flag replaces both the defaults and the other two.
      const isOn =
        flags.list("admission-control")?.includes(name) ??
        (lists("enable-admission-plugins") || (isOnByDefault && !lists("disable-admission-plugins")));
      return [
        {
          status: isOn === wanted ? "Passed" : "Failed",
          message: `The admission plugin ${name} is ${isOn ? "on" : "off"}.`,
          facts: [setting("admission plugin", name)],
        },
      ];
    },
  };
}

export function gateNotOff(name: string): FlagCheck {
  return {
    fix: `without ${name}=false in --feature-gates`,
    judge(flags) {
      const written = flags.list("feature-gates") ?? [];
      const wrong = written.find((one) => !/^(true|false)$/.test(goBoolean(one.split("=")[1]?.trim()) ?? ""));
      if (wrong) return [refused(`The feature gate ${quoted(wrong)} is neither true nor false`)];
      const gates = gatesIn(written.join());
      const isOn = gates[name] ?? gates.AllBeta ?? true;
      return [
        {
          status: isOn ? "Passed" : "Failed",
          message: `The feature gate ${name} is ${isOn ? "on" : "off"}.`,
          facts: [setting("feature gate", name)],
        },
      ];
    },
  };
}
