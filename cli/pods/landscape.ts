import * as v from "valibot";
import { checkLandscape } from "../../functions/extension/shoot-admission.ts";
import { type Landscape, landscapeSchema } from "../../install/landscape.ts";
import { UserError } from "../../lib/errors.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { parseOneYaml } from "../../lib/input/yaml.ts";
import { log } from "../environment.ts";
import { readSettingsFile } from "../settings.ts";

/** What the chart writes itself, and what decides which process serves a shoot. */
const essentials = v.object({
  namespace: v.string(),
  name: v.string(),
  image: v.string(),
  classes: v.array(v.string()),
  shoots: v.optional(v.object({ operator: v.optional(v.string()), shards: v.optional(v.number()) })),
});

/** A mistake in the values must not end the process, which would then neither report it nor let any shoot be deleted. */
export function readLandscape(path: string): Landscape {
  try {
    const landscape = readSettingsFile(landscapeSchema, path);
    checkLandscape(landscape);
    return landscape;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const problem = `The values of the extension's chart have a mistake: ${error.message.replaceAll(`${path}: `, "").replaceAll("\n", " ")}`;
    log.error(problem);
    const written = parseOneYaml(readTextFile(path, 1), { origin: path, scalars: "kubernetes" });
    return { ...conformOrThrow(landscapeSchema, conformOrThrow(essentials, written, path), path), problem };
  }
}
