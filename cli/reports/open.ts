// Shows a report's page in the user's browser.

import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import { latestWithReport } from "../../kube/schedule-scans.ts";
import { UserError } from "../../lib/errors.ts";
import { render } from "../../reports/formats/render.ts";
import { namespacePart } from "../../reports/namespace-part.ts";
import { connectTo, emit } from "../environment.ts";
import { askProxy, type ProxyFlags, reportPath } from "./proxy.ts";
import { loadReport } from "./sources.ts";

interface Flags extends ProxyFlags {
  namespace?: string;
  schedule?: string;
  output?: string;
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

async function pageOf(scan: string | undefined, flags: Flags): Promise<string | Buffer> {
  const { namespace, schedule } = flags;
  if (flags.reportsUrl) return askProxy(reportPath(scan, schedule), { format: "html", namespace }, flags);
  const name =
    scan ??
    latestWithReport(await kubeClient(connectTo(flags)).list("ComplianceScan", {}, whole), schedule)?.metadata.name;
  if (!name) throw new UserError('There is no such scan with a report. Run "kubectl diki start".');
  const report = await loadReport(`cscan/${name}`, flags);
  return render("html", [namespace ? namespacePart(report, namespace) : report], KNOWLEDGE);
}

export async function openPage(scan: string | undefined, flags: Flags): Promise<void> {
  const page = await pageOf(scan, flags);
  if (flags.output) return emit(page, flags.output);
  const file = join(mkdtempSync(join(tmpdir(), "diki-")), "report.html");
  emit(page, file);
  emit(`${file}\n`);
  spawn(process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open"), [file], { detached: true, stdio: "ignore" })
    .on("error", () => console.error("No browser could be started. Open that file, or set BROWSER."))
    .unref();
}
