// Chooses the changes that may be made, and gives the files' new texts.

import { realpathSync } from "node:fs";
import { addToGroup } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import { type Change, changed } from "./edit.ts";
import type { Placement } from "./plan.ts";
import { piecesOf, readText } from "./syntax.ts";

export interface Fixes {
  /** By file. */
  texts: Map<string, { before: string; after: string; fixed: Placement[] }>;
  /** The files that need a change and may not get one, each with the cause. */
  refused: Map<string, string>;
}

/** `named` are the rules, as RULESET/ID, whose changes are made even if they can break a workload. */
export function fixesFor(
  placements: Placement[],
  named: string[],
  refusalOf?: (file: string) => string | undefined,
): Fixes {
  const realPathOf = memoized((file: string) => realpathSync(file));
  const keyOf = ({ cursor: { piece, steps }, missing }: Change) =>
    `${realPathOf(piece.file)} ${piece.offset} ${[...steps, ...missing]}`;
  const keys = new Map(placements.flatMap((one) => (one.change ? [[one, keyOf(one.change)] as const] : [])));
  // A waiver accepts the field as it is, also for the other rules that it breaks.
  const waived = new Set(placements.flatMap((one) => (one.finding.status === "Accepted" ? [keys.get(one)] : [])));
  const isWanted = (one: Placement) =>
    one.finding.status === "Failed" &&
    keys.has(one) &&
    (named.includes(ruleNameOf(one.finding)) || !(one.isRisky || waived.has(keys.get(one))));
  const wanted = new Set(placements.filter(isWanted).map((one) => keys.get(one)));
  const isMade = (one: Placement) => wanted.has(keys.get(one));
  const refused = new Map<string, string>();
  // This comes first, so that a change is not made without another that it needs.
  for (const one of placements.filter(isMade)) {
    const { file } = (one.change as Change).cursor.piece;
    const cause = refusalOf?.(file);
    if (!cause) continue;
    refused.set(file, cause);
    wanted.delete(keys.get(one));
  }
  for (const one of placements) if (one.after && !one.after.every(isMade)) wanted.delete(keys.get(one));

  const byFile = new Map<string, Map<number, Placement[]>>();
  // Links can give a file several names. It gets one new text, under the first.
  const nameByRealPath = new Map<string, string>();
  for (const one of placements.filter(isMade)) {
    const { file: name, offset } = (one.change as Change).cursor.piece;
    const realPath = realPathOf(name);
    const file = nameByRealPath.get(realPath) ?? name;
    nameByRealPath.set(realPath, file);
    const pieces = byFile.get(file) ?? new Map();
    byFile.set(file, pieces);
    addToGroup(pieces, offset, one);
  }
  const fixes: Fixes = { texts: new Map(), refused };
  for (const [file, pieces] of byFile) {
    const before = readText(file) ?? "";
    const fixed: Placement[] = [];
    const texts = piecesOf(file, before).map((piece) => {
      const own = pieces.get(piece.offset) ?? [];
      const changes = [...new Map(own.map((one) => [keys.get(one), one.change as Change])).values()];
      const text = own.length ? changed(piece, changes) : undefined;
      for (const one of text ? own : []) if (one.finding.status === "Failed") fixed.push(one);
      return text ?? piece.text;
    });
    if (texts.join("") !== before) fixes.texts.set(file, { before, after: texts.join(""), fixed });
  }
  return fixes;
}
