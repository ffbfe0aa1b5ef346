// When two findings of one rule are the same. Neither a message nor a ruleset's version plays a part.
// It runs in the browser too.

import { objectKeyOf } from "../coverage/coverage.ts";
import { splitDetails } from "../locations.ts";

type Target = Record<string, string>;

/** Findings with an equal `object`, `part` and `holder` are about one thing. With equal `details` they are the same. */
export interface Identity {
  /** Cluster, kind, namespace and name. */
  object: string;
  /** The pod template, container, volume, worker or image. See `isImageOfPart`. */
  part: string;
  /** The subject of a binding, and whatever else the target names. */
  holder: string;
  /** Tells the causes in one part apart, such as two ports. */
  details: string;
}

const KNOWN_KEYS = new Set("cluster kind namespace name template container volume worker imageRef details".split(" "));

export function isBinding({ kind }: Target): boolean {
  return kind === "RoleBinding" || kind === "ClusterRoleBinding";
}

function holderOf(target: Target, details: string): string {
  let holder = "";
  for (const key in target) if (!KNOWN_KEYS.has(key)) holder += `${key}=${target[key]}\n`;
  if (holder) return holder.split("\n").sort().join();
  // The details of a binding are `SUBJECT through ROLE`.
  return isBinding(target) ? details.replace(/^(.*) through .*$/s, "$1") : "";
}

/** Whether `imageRef` only says what a container runs or a volume mounts, which changes with each rollout. */
export function isImageOfPart({ container, volume }: Target): boolean {
  return Boolean(container || volume);
}

export function identityOf(target: Target): Identity {
  const { container = "", imageRef = "", volume = "", worker = "", template } = target;
  const details = (target.details && splitDetails(target).details) || "";
  return {
    object: objectKeyOf(target),
    part: `${isImageOfPart(target) ? container : imageRef}/${volume}/${worker}${template ? `/${template}` : ""}`,
    holder: holderOf(target, details),
    details,
  };
}
