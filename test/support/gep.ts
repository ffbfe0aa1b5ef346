import { readFileSync } from "node:fs";
import { shared } from "./shared.ts";

/** The custom resources in the GEP's text, as YAML, without their status. */
export function gepResources() {
  const blocks = readFileSync(shared("spec", "gep-63.txt"), "utf8").split("\n\n");
  return blocks
    .filter((block) => block.startsWith("apiVersion: diki.gardener.cloud"))
    .map((block) => block.split("\nstatus:")[0]);
}
