// Config files of the API server that the STIG and the shoot ruleset both judge.

import * as v from "valibot";
import { UserError } from "../../../lib/errors.ts";
import { conformOrThrow } from "../../../lib/input/conform.ts";
import { parseOneYaml } from "../../../lib/input/yaml.ts";
import { WAIVER_TERMS } from "../../options/terms.ts";
import { setting } from "../causes.ts";
import { failed, type Verdict } from "../verdict.ts";

export interface ConfigFile {
  /** Where it is from, for messages. */
  origin: string;
  text: string;
  /** Nothing of a Secret may be quoted in a report. */
  isSecret?: boolean;
}

/** The error says nothing about the content, for the same reason. */
export function readConfig<T>(schema: v.GenericSchema<unknown, T>, { origin, text }: ConfigFile): T {
  try {
    return conformOrThrow(schema, parseOneYaml(text, { origin, scalars: "kubernetes" }) ?? {}, origin);
  } catch {
    throw new UserError(`${origin} is not a valid config file of its kind.`);
  }
}

export const nonEmptyText: v.GenericSchema<string> = v.pipe(v.string(), v.nonEmpty());

export interface EndpointOptions {
  acceptedEndpoints: { path: string; id?: string }[];
}
export const endpointOptions: v.GenericSchema<unknown, EndpointOptions> = v.object({
  acceptedEndpoints: v.pipe(v.array(v.strictObject({ path: nonEmptyText, ...WAIVER_TERMS })), v.nonEmpty()),
});

const authentication = v.object({
  anonymous: v.optional(
    v.object({ enabled: v.optional(v.boolean()), conditions: v.optional(v.array(v.object({ path: v.string() })), []) }),
  ),
});

/** Undefined if the file says nothing about anonymous requests. */
export function judgeAnonymousConfig(file: ConfigFile, options: EndpointOptions | undefined): Verdict[] | undefined {
  const { anonymous } = readConfig(authentication, file);
  if (!anonymous) return undefined;
  if (!anonymous.enabled)
    return [{ status: "Passed", message: "The authentication config turns anonymous requests off." }];
  if (anonymous.conditions.length === 0)
    return [
      failed("The authentication config allows anonymous requests for all paths.", {
        ...setting("anonymous.conditions"),
        covers: "all",
      }),
    ];
  return anonymous.conditions.map(({ path }, index) => {
    const details = file.isSecret ? `anonymous.conditions[${index}]` : `path: ${path}`;
    const facts = [setting("anonymous.conditions", details)];
    const waiver = options?.acceptedEndpoints.find((one) => one.path === path);
    return waiver
      ? {
          status: "Accepted",
          message: "Anonymous requests are accepted for this path.",
          details,
          facts,
          waiver: waiver.id,
        }
      : {
          status: "Failed",
          message: "The authentication config allows anonymous requests for a path.",
          details,
          facts,
        };
  });
}

const LEVELS = ["privileged", "baseline", "restricted"] as const;

export interface LevelOptions {
  minPodSecurityStandardsProfile: (typeof LEVELS)[number];
}
export const levelOptions: v.GenericSchema<unknown, LevelOptions> = v.object({
  minPodSecurityStandardsProfile: v.picklist(LEVELS),
});

const level = v.optional(v.string(), "privileged");
const podSecurity = v.object({
  defaults: v.optional(v.object({ enforce: level, audit: level, warn: level }), {}),
  exemptions: v.optional(v.record(v.string(), v.nullable(v.array(v.unknown()))), {}),
});

/** Undefined if the config cannot be read. */
export function judgePodSecurityConfig(file: ConfigFile, options: LevelOptions | undefined): Verdict[] | undefined {
  let config: v.InferOutput<typeof podSecurity>;
  try {
    config = readConfig(podSecurity, file);
  } catch {
    return undefined;
  }
  const minimum = options?.minPodSecurityStandardsProfile ?? "baseline";
  const rank = (name: string) => (LEVELS as readonly string[]).indexOf(name || "privileged");
  const verdicts = Object.entries(config.defaults)
    .filter(([, name]) => rank(name) < rank(minimum))
    .map(([mode, name]) =>
      failed(`The default for the mode ${mode} is below ${minimum}.`, {
        ...setting(`defaults.${mode}`, name),
        ...(rank(name) <= 0 && { covers: "all" }),
      }),
    );
  if (Object.values(config.exemptions).some((list) => list?.length))
    verdicts.push({
      status: "Warning",
      message: "Some users, namespaces or runtime classes are exempt from Pod Security admission.",
    });
  return verdicts.length
    ? verdicts
    : [{ status: "Passed", message: `The defaults of all modes are at least ${minimum}.` }];
}
