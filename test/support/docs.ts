import { readFileSync } from "node:fs";
import { packagePath } from "../../lib/package.ts";

/** The code blocks of one language in a page of the manual. */
export function blocksOf(page, language) {
  const blocks = readFileSync(packagePath(page), "utf8").matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}
