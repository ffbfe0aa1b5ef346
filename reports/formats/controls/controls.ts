import { csvText } from "../../../lib/csv.ts";
import { clusterNameOf } from "../../findings.ts";
import { frameworkNamed, standingsOf } from "../../frameworks.ts";
import type { Latest } from "../../latest.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import type { Rendering } from "../format.ts";

export function toControls(latest: Latest[], { frameworksOf, framework = "nist" }: Rendering): string {
  const lines = latest.flatMap(({ report }) => {
    const chosen = frameworkNamed(frameworksOf?.(report) ?? [], framework);
    return standingsOf(report, chosen).map(({ id, standing, rules }) => [
      clusterNameOf(report),
      report.time,
      chosen.name,
      id,
      standing,
      rules.map((rule) => `${rule.name}: ${rule.standing}`).join("; "),
      verificationOf(report),
    ]);
  });
  return csvText([["cluster", "time", "framework", "item", "standing", "rules", "signature"], ...lines]);
}
