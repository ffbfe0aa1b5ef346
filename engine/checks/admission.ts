// How a check says in CEL what an API server must refuse. A test holds each expression against its check.
//
// An expression sees the object as `it`, or for a workload the template of its pods. It gives one line for each offence,
// and so an empty text for an object that passes. Texts are used since every API server can join them, while only the
// newest can flatten lists.

import type { Kind } from "../../kube/kinds.ts";
import type { Target } from "../../reports/schema.ts";

export type Cel = string;

export interface Admission<Options = unknown> {
  /** `pods` stands for pods and all that have a template of them. */
  kinds: "pods" | Kind[];
  /** Undefined if nothing can offend under these terms. */
  offences(terms: { minor: number; options?: Options; args?: Record<string, unknown> }): Cel | undefined;
  /** The accept list among the ruleset's arguments holds for it too. */
  takesRulesetList?: boolean;
  /** For a rule of which one object decides only some findings. */
  part?: { description: string; includes(target: Target): boolean };
}

/** The fields of a line, with a tab between them. They are a finding's as a waiver names them. */
export const OFFENCE_FIELDS: readonly ["container", "volume", "details", "imageRef", "cause"] = [
  "container",
  "volume",
  "details",
  "imageRef",
  "cause",
];

type Offence = Partial<Record<"container" | "volume" | "details" | "imageRef", Cel>> &
  ({ path: string; value?: Cel } | { field: Cel });

export const literal: (value: unknown) => Cel = JSON.stringify;
export const NOTHING: Cel = '""';

/** A user's text must not start a line of its own. With a tab in it, the line matches no waiver. */
const inOneLine = (text: Cel) => `string(${text}).replace("\\n", "\\t")`;

export function offence(found: Offence): Cel {
  const cause =
    "field" in found
      ? found.field
      : found.value
        ? `${literal(`${found.path}=`)} + string(${found.value})`
        : literal(found.path);
  const fields = { ...found, cause };
  const parts = OFFENCE_FIELDS.map((key, index) => {
    const end = index === OFFENCE_FIELDS.length - 1 ? '"\\n"' : '"\\t"';
    const text = fields[key];
    return text ? `${/^"[^"]*"$|^(container|volume)\.name$/.test(text) ? text : inOneLine(text)} + ${end}` : end;
  });
  return parts.join(" + ");
}

export function only(condition: Cel, offences: Cel, otherwise: Cel = NOTHING): Cel {
  return `(${condition} ? ${offences} : ${otherwise})`;
}

export function all(...offences: Cel[]): Cel {
  return offences.join(" + ");
}

export function each(name: string, list: Cel, offences: Cel): Cel {
  return `${list}.map(${name}, ${offences}).join("")`;
}

/** CEL has no local variables, but a list of one value gives it a name. */
export function named(name: string, value: Cel, body: Cel): Cel {
  return `[${value}].map(${name}, ${body})[0]`;
}

/** `path` starts with a variable, such as `container.securityContext.privileged`. */
export function optional(path: string): Cel {
  return path.replaceAll(".", ".?");
}

export function at(path: string, absent: unknown): Cel {
  return `${optional(path)}.orValue(${literal(absent)})`;
}

/** A field of a container's security context, or else of its pod's. */
export function inherited(field: string, absent: unknown): Cel {
  return `${optional(`container.securityContext.${field}`)}.or(${optional(`it.spec.securityContext.${field}`)}).orValue(${literal(absent)})`;
}

export function matching(text: Cel, { source, flags }: RegExp): Cel {
  return `${text}.matches(${literal(flags ? `(?${flags})${source}` : source)})`;
}

export const LASTING_CONTAINERS: Cel = `(it.spec.containers + ${at("it.spec.initContainers", [])})`;
export const CONTAINERS: Cel = `(it.spec.containers + ${at("it.spec.initContainers", [])} + ${at("it.spec.ephemeralContainers", [])})`;

/** Within `eachContainer` and `eachVolume`. */
export const inContainer: (found: Offence) => Cel = (found) => offence({ container: "container.name", ...found });
export const inVolume: (found: Offence) => Cel = (found) => offence({ volume: "volume.name", ...found });

export const eachContainer: (offences: Cel) => Cel = (offences) => each("container", CONTAINERS, offences);
export const eachVolume: (offences: Cel) => Cel = (offences) => each("volume", at("it.spec.volumes", []), offences);

export function forPods(offences: Admission["offences"]): Admission {
  return { kinds: "pods", offences };
}
