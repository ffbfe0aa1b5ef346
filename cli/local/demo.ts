import { resolve } from "node:path";
import { isFinished } from "../../crds/compliance-scan.ts";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { retrieve } from "../../outputs/retrieve.ts";
import { toHtml } from "../../reports/pages/report.ts";
import { parseReport, type Report } from "../../reports/schema.ts";
import { ProgramsUnavailable } from "../../sandbox/programs.ts";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { emit } from "../environment.ts";
import { describeScan } from "../terminal/scan.ts";
import { withSite } from "./sandbox.ts";

function writePage(report: Report): void {
  try {
    emit(toHtml([report], KNOWLEDGE), "diki-report.html");
    console.error(`The whole report is in ${resolve("diki-report.html")}`);
  } catch (error) {
    console.error(messageOf(error));
  }
}

export async function demo(): Promise<void> {
  try {
    await scanSandbox();
  } catch (error) {
    if (!(error instanceof ProgramsUnavailable)) throw error;
    console.error(error.message);
    emit("No cluster could be started, so this is a scan of the example files.\n\n");
    writePage(await (await import("./scan.ts")).scan({ from: [packagePath("examples", "workloads.yaml")] }));
  }
}

async function scanSandbox(): Promise<void> {
  await withSite(undefined, async (site) => {
    const { kube, kubectl } = await startSandbox(site);
    console.error("Applying examples/scan.yaml\n");
    await kubectl(["apply", `--filename=${packagePath("examples", "scan.yaml")}`]);
    const scan = await until("the scan to finish", async () => {
      const found = await kube.get("ComplianceScan", { name: "example" });
      return found && isFinished(found) && found;
    });
    if (scan.status?.phase !== "Completed")
      throw new UserError(`The scan failed: ${scan.status?.conditions?.[0]?.message}`);
    const report = parseReport(await retrieve(kube, scan), "The report");
    const next = { fix: "diki-functions fix", everything: "The page shows everything." };
    emit(`ComplianceScan example: ${scan.status.phase}\n\n${await describeScan(report, { next })}`);
    writePage(report);
  });
}
