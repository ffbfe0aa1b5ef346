// Files do not say what a cluster is called, so it goes by the folder of its entry points.

import { posix } from "node:path";
import { plainPath } from "../../../../reports/coverage/record.ts";

/** `clusters/prod/apps/web.yaml` is of `clusters/prod`. Without such a convention, each folder is a cluster. */
export function clusterAround(file: string): string {
  const folder = posix.dirname(plainPath(file));
  return /^(?:.*\/)?(?:clusters?|envs?|environments?)\/[^/]+/.exec(folder)?.[0] ?? folder;
}
