// The cause of a policy's finding.

import { sha256 } from "../../../lib/digest.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { setting } from "../../checks/causes.ts";
import { partsOfImage } from "../../checks/workloads/image-references.ts";

/**
 * What a messageExpression computes is all that tells two offences of one validation apart. Each entry of a list in it
 * counts alone, so that their order does not, and the object's images count without their versions.
 */
export function offencesIn(message: string, object: unknown): string[] {
  const images = [...JSON.stringify(object).matchAll(/"image":"([^"]+)"/g)].map(([, image = ""]) => image);
  const longestFirst = images.sort((a, b) => b.length - a.length);
  const plain = longestFirst.reduce((text, image) => text.split(image).join(partsOfImage(image).repository), message);
  return [...new Set(plain.split(/[,;[\]]|: /).map((entry) => entry.trim().replace(/\.$/, "")))].filter(Boolean);
}

/** A validation is named by its expression, so it stays the same if the policy's list is reordered. */
export function validationFacts(expression: string, parameters: string, offences: string[]): Fact[] {
  const path = `validation ${sha256(expression).slice(0, 8)}${parameters && ` with ${parameters}`}`;
  return offences.length ? offences.map((offence) => setting(path, offence)) : [setting(path)];
}
