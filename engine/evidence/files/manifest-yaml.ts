import { parseYaml } from "../../../lib/input/yaml.ts";

/** YAML as kubectl reads it: whatever comes later in a mapping wins, a repeated key or a merge. */
export function parseManifestYaml(text: string, origin: string, line: number): unknown[] {
  return parseYaml(text, { origin, line, scalars: "kubernetes", lastKeyWins: true });
}
