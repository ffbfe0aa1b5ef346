import type { Source } from "../../engine/evidence/source.ts";
import type { FilesAccount } from "../../reports/annex.ts";
import { printable } from "./findings.ts";

export function withProgress(source: Source): Source {
  if (!process.stderr.isTTY) return source;
  let count = 0;
  return {
    ...source,
    list: (kind, query, visit) =>
      source.list(kind, query, (object) => {
        if (count++ % 200 === 0) process.stderr.write(`\r\x1b[KChecking ${kind}s, ${count} objects so far`);
        visit(object);
      }),
  };
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}

export function describeFiles({ judged, objects, rendered, unrendered, leftOut, releases = [] }: FilesAccount): string {
  const causes = new Map(releases.flatMap(({ name, cause }) => (cause ? [[name, cause]] : [])));
  const ofReleases = [
    ...(releases.length
      ? [`Releases: ${releases.filter(({ cause }) => !cause).length} of ${releases.length} rendered.`]
      : []),
    ...[...causes].slice(0, 10).map(([name, cause]) => printable(`${name} was not rendered: ${cause}`)),
  ];
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))].map(
    (reason) => `${leftOut.filter((one) => one.reason === reason).length} ${reason}`,
  );
  return `Files: ${judged} judged, ${rendered.length} charts and kustomizations rendered${unrendered.length ? ` and ${unrendered.length} not` : ""}, ${leftOut.length} left out${reasons.length ? ` (${reasons.join(", ")})` : ""}. They hold ${objects} object${objects === 1 ? "" : "s"}.${ofReleases.map((line) => `\n${line}`).join("")}`;
}
