// Why a scan of files left a path out.

import type { LeftOut } from "../annex.ts";

export type LeftOutCode = "ignored" | "excluded" | "not-a-file" | "not-kubernetes" | "unused-template" | "fragment";

const REASONS: Record<LeftOutCode, string> = {
  ignored: "ignored by git",
  excluded: "excluded",
  "not-a-file": "not a file",
  "not-kubernetes": "not Kubernetes",
  "unused-template": "a template or patch that no render used",
  fragment: "with a fragment of an object",
};

export function leftOutAs(code: LeftOutCode, path: string): LeftOut {
  return { path, code, reason: REASONS[code] };
}

/** The file was read, and holds no object. Any other code, also one of a later release, means that it may. */
export function holdsNoObject(code: string | undefined): boolean {
  return code === "not-kubernetes" || code === "unused-template";
}
