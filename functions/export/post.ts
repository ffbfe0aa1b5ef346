// The Job's side of the export Service.
import { gzipSync } from "node:zlib";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import type { EventType } from "../../lib/events/routes.ts";
import type { Log } from "../../lib/log.ts";
import type { Subject } from "../../lib/run/names.ts";
import { retry } from "../../lib/time.ts";

export const REPORT_EVENT: EventType = "cloud.gardener.diki.report.ready";
export const MAX_POST_MIB: number = 64;

/** The report exists only here, so it is posted until the Service has it. The Job's deadline ends the wait. */
export async function postReport(
  url: string,
  readToken: () => string,
  scan: Subject,
  report: Buffer,
  log: Log,
): Promise<void> {
  const body = gzipSync(report);
  if (body.length > MAX_POST_MIB * 2 ** 20)
    throw new UserError(
      `The gzipped report is larger than the limit of ${MAX_POST_MIB} MiB. Run one ruleset per scan.`,
    );
  const event = {
    "ce-specversion": "1.0",
    "ce-type": REPORT_EVENT,
    "ce-source": "/diki-functions/report-exporter",
    "ce-id": scan.uid,
    "ce-subject": scan.name,
  };
  async function post(): Promise<void> {
    const headers = { ...event, "content-type": "application/gzip", authorization: `Bearer ${readToken()}` };
    const response = await fetch(url, { method: "POST", headers, body, redirect: "error" });
    const text = shorten(await response.text(), 1000);
    if (response.status === 202) return;
    // Others can come from the mesh on the way, or from an API server that has just started.
    throw [400, 413, 422].includes(response.status)
      ? new UserError(text)
      : new Error(`the export Service answered ${response.status}`);
  }
  await retry(post, {
    windowMs: Number.POSITIVE_INFINITY,
    canPass(error) {
      if (!(error instanceof UserError))
        log.error("could not post the report, and will try again", { error: messageOf(error) });
      return !(error instanceof UserError);
    },
  });
}
