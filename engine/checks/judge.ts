import { setting } from "./causes.ts";
import type { Scope } from "./check.ts";
import { failed, type Verdict } from "./verdict.ts";

// DISA often makes a setting a finding when it is not written out, although its default is safe.

export function isByText({ args }: Scope<unknown>): boolean {
  return args.judge === "text";
}

/** A safe value that is not set the way the text asks. `wanted` completes "asks for". */
export function safeInEffect(scope: Scope<unknown>, fact: string, wanted: string): Verdict {
  return isByText(scope)
    ? failed(`${fact} The value in effect is safe, but DISA's text asks for ${wanted}.`, {
        ...setting(wanted),
        degree: -1,
      })
    : { status: "Passed", message: `${fact} The value in effect is safe.` };
}

/** A setting with which the program would not start says nothing of the one that runs. */
export function refused(fact: string): Verdict {
  return { status: "Errored", message: `${fact}, so the program would refuse to start.` };
}
