// A unified diff of a manifest file. Its objects are compared one by one, since a diff's cost grows with the square of its changes.

import { diffLines } from "diff";

const CONTEXT = 3;

/** A fix writes no kind, so the parts are the same before and after it, also for the objects of one list. */
const partsOf = (text: string) => text.split(/(?<=\n)(?=[^\n]*\bkind["']?:)/);

export function patchOf(path: string, before: string, after: string): string {
  const old = partsOf(before);
  const fixed = partsOf(after);
  const lines = (old.length > fixed.length ? old : fixed)
    .flatMap((_, index) => diffLines(old[index] ?? "", fixed[index] ?? ""))
    .flatMap(({ added, removed, value }) =>
      value.split(/(?<=\n)/).map((line) => (added ? "+" : removed ? "-" : " ") + line),
    );
  const isShown = (index: number) =>
    lines.slice(Math.max(index - CONTEXT, 0), index + CONTEXT + 1).some((line) => line[0] !== " ");
  const hunks: { from: number; to: number; lines: string[] }[] = [];
  let from = 1;
  let to = 1;
  for (const [index, line] of lines.entries()) {
    if (isShown(index)) {
      if (index === 0 || !isShown(index - 1)) hunks.push({ from, to, lines: [] });
      hunks.at(-1)?.lines.push(line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`);
    }
    if (line[0] !== "+") from++;
    if (line[0] !== "-") to++;
  }
  const texts = hunks.map((hunk) => {
    const countWithout = (sign: string) => hunk.lines.filter((line) => line[0] !== sign).length;
    return `@@ -${hunk.from},${countWithout("+")} +${hunk.to},${countWithout("-")} @@\n${hunk.lines.join("")}`;
  });
  return `--- a/${path}\n+++ b/${path}\n${texts.join("")}`;
}
