// Which files `fix` may change: those that the user named, and that nobody has protected.

import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { codeOf } from "../../lib/errors.ts";

const OWNER_MAY_WRITE = 0o200;

const liesIn = (path: string, root: string) => join(path, sep).startsWith(join(root, sep));

/** A shell's pattern can name a repository's link, so one that leads out of its own folder names nothing. */
function realRootOf(named: string): string[] {
  const real = realpathSync(named);
  return liesIn(real, realpathSync(dirname(resolve(named)))) ? [real] : [];
}

function whyUnwritable(path: string): string | undefined {
  try {
    accessSync(path, constants.W_OK);
    return undefined;
  } catch (error) {
    return codeOf(error);
  }
}

/** The function that it returns gives the cause and the way out, or nothing for a file that may be changed. */
export function refusalsOutside(from: string[]): (file: string) => string | undefined {
  const roots = from.filter((named) => named !== "-").flatMap(realRootOf);
  return (file) => {
    const real = realpathSync(file);
    if (!roots.some((root) => liesIn(real, root)))
      return `its real path ${real} lies outside what --from names. Add that path if it is meant.`;
    // Root may write to any file, so the mode is asked too.
    if (!(statSync(real).mode & OWNER_MAY_WRITE)) return "it is read-only. Make it writable.";
    const code = whyUnwritable(real) ?? whyUnwritable(dirname(real));
    return code && `this user may not write to it or to its folder (${code}). Make both writable.`;
  };
}
