import type * as v from "valibot";

import { type Settings, settingsSchema } from "../install/settings.ts";
import { conformExactly } from "../lib/input/conform.ts";
import { readTextFile } from "../lib/input/text.ts";
import { parseOneYaml } from "../lib/input/yaml.ts";

export function readSettingsFile<T>(schema: v.GenericSchema<unknown, T>, path: string): T {
  return conformExactly(schema, parseOneYaml(readTextFile(path, 1), { origin: path, scalars: "kubernetes" }), path);
}

export function readSettings(path: string): Settings {
  return readSettingsFile(settingsSchema, path);
}
