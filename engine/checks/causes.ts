// The facts that checks give as the cause of a finding.

import { memoized } from "../../lib/memoized.ts";
import type { Fact } from "../../reports/facts/fact.ts";

// Most findings of a scan have one of a few causes, so they share them.
const podField = memoized((path: string): Fact => ({ in: "pod", path }));

/** A field of the finding's container or volume, or else of the pod's spec. Without a value, any is as bad. */
export function inPod(path: string, value?: string): Fact {
  return value === undefined ? podField(path) : { in: "pod", path, value };
}

export function inObject(path: string, value?: string): Fact {
  return { in: "object", path, value };
}

/** A flag, a key of a config file or a property of a node, which no manifest has as a field. */
export function setting(path: string, value?: string): Fact {
  return { path, value };
}
