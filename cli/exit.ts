// How a command ends. What becomes of its output never ends it early, and so cannot turn a "no" into a success.

import { codeOf, NotVerified, UserError } from "../lib/errors.ts";
import { unwritable } from "../lib/whole-files.ts";

export const EXIT_FAILED: number = 1;
/** The command did its work, and the answer is no. */
export const EXIT_NO: number = 2;

/** A reader that leaves early, as `| head` does, changes no exit code. Output that is lost in another way is a failure. */
export function guardExitCode(): void {
  const streams = { "Standard output": process.stdout, "Standard error": process.stderr };
  for (const [name, stream] of Object.entries(streams)) {
    let firstError: Error | undefined;
    stream.on("error", (error) => {
      firstError ??= error;
    });
    process.on("exit", () => {
      // After `process.exit`, the event for the last write does not come.
      const error = firstError ?? stream.errored;
      if (!error || ["EPIPE", "ECONNRESET"].includes(codeOf(error) ?? "")) return;
      process.exitCode = EXIT_FAILED;
      console.error(unwritable(name, error).message);
    });
  }
  // A write past `ulimit -f` fails like one to a full disk. Its signal must not end the command before it says so.
  process.on("SIGXFSZ", () => {});
}

export function exitWith(error: unknown): never {
  console.error(error instanceof UserError ? error.message : error);
  process.exit(error instanceof NotVerified ? EXIT_NO : EXIT_FAILED);
}
