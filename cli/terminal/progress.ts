import type { Source } from "../../engine/evidence/source.ts";
import { groupBy } from "../../lib/group-by.ts";
import type { FilesAccount } from "../../reports/annex.ts";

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

const countOf = (noun: string, judged: number, failed: number) =>
  judged + failed ? [`${judged} of ${judged + failed} ${noun}${judged + failed === 1 ? "" : "s"} judged`] : [];

export function describeFiles(account: FilesAccount): string {
  const { judged, objects, rendered, renderedCharts = 0, unrendered, leftOut, releases = [] } = account;
  const failed = (wanted: string) => unrendered.filter(({ kind }) => kind === wanted).length;
  const failedReleases = releases.filter(({ cause }) => cause).length;
  const renders = [
    ...countOf("chart", renderedCharts, failed("Chart")),
    ...countOf("kustomization", rendered.length - renderedCharts, failed("Kustomization")),
    ...countOf("release", releases.length - failedReleases, failedReleases),
  ];
  const reasons = [...groupBy(leftOut, ({ reason }) => reason)].map(([reason, all]) => `${all.length} ${reason}`);
  const files = `${judged} judged, ${leftOut.length} left out${reasons.length ? ` (${reasons.join(", ")})` : ""}`;
  return `Files: ${[files, ...renders].join("; ")}. They hold ${objects} object${objects === 1 ? "" : "s"}.`;
}
