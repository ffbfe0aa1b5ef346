import { gzipSync } from "node:zlib";
import { UserError } from "../../../lib/errors.ts";
import type { Format } from "../format.ts";

const MAX_RUNS = 20;
const MAX_GZIPPED_MB = 10;

export const sarifGithub: Format = {
  description:
    "The same, with waived findings as notifications, since GitHub would open an alert for a suppressed result. It refuses what exceeds GitHub's limits of 20 runs and 10 MB",
  mediaType: "application/sarif+json",
  takes: "many",
  async render(reports, rendering) {
    const { runs, text } = (await import("../sarif/sarif.ts")).toSarif(reports, rendering, true);
    if (runs > MAX_RUNS || gzipSync(text).length > MAX_GZIPPED_MB * 1e6)
      throw new UserError(
        `GitHub takes at most ${MAX_RUNS} runs and ${MAX_GZIPPED_MB} MB after gzip. Convert fewer reports or rulesets at once.`,
      );
    return text;
  },
};
