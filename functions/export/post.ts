// The Job's side of the export Service.

import * as v from "valibot";
import type { Plan } from "../../engine/plan.ts";
import { readAll } from "../../kube/connection.ts";
import type { EventType } from "../../kube/events.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import { sendRequest } from "../../lib/http.ts";
import { jsonOrNothing } from "../../lib/input/json.ts";
import type { Log } from "../../lib/log.ts";
import { retry } from "../../lib/time.ts";
import { Unclaimed } from "./claim.ts";

export const REPORT_EVENT: EventType = "cloud.gardener.diki.report.ready";
export const RESEND_EVENT: EventType = "cloud.gardener.diki.report.owed";
export const UNCLAIMED_STATUS: 424 = 424;
export const MAX_POST_MIB: number = 64;
/** Longer than Knative lets a request run, so that two exports of one report do not overlap. `fetch` waits only 300 s. */
const ANSWER_TIMEOUT_MS = 630_000;

/**
 * `body` is gzipped. It may exist only here, so it is posted until the Service has it. The Job's deadline ends the wait.
 * For a report that is sent again, it returns the outputs that are down.
 */
export async function postReport(
  url: string,
  readToken: () => string,
  { scan, install, resend }: Pick<Plan, "scan" | "install"> & { resend?: { id: string; rows: number[] } },
  body: Buffer,
  log: Log,
): Promise<string[]> {
  if (body.length > MAX_POST_MIB * 2 ** 20)
    throw new UserError(
      `The gzipped report is larger than the limit of ${MAX_POST_MIB} MiB. Run one ruleset per scan.`,
    );
  const event = {
    "ce-specversion": "1.0",
    "ce-type": resend ? RESEND_EVENT : REPORT_EVENT,
    ...(resend && { "ce-dikijob": resend.id, "ce-dikirows": resend.rows.join() }),
    "ce-source": "/diki-functions/report-exporter",
    "ce-id": scan.uid,
    "ce-subject": scan.name,
    "ce-dikicluster": install,
  };
  async function post(): Promise<string[]> {
    const headers = { ...event, "content-type": "application/gzip", authorization: `Bearer ${readToken()}` };
    const response = await sendRequest(
      url,
      { method: "POST", headers, agent: false, timeout: ANSWER_TIMEOUT_MS },
      body,
    );
    const status = response.statusCode ?? 0;
    const text = shorten(`${await readAll(response)}`, 4096);
    if (status === 202) return jsonOrNothing(v.array(v.string()), text) ?? [];
    if (status === UNCLAIMED_STATUS) throw new Unclaimed(text);
    // Others can come from the mesh on the way, or from an API server that has just started.
    throw [400, 413, 422].includes(status) ? new UserError(text) : new Error(`the export Service answered ${status}`);
  }
  return retry(post, {
    windowMs: Number.POSITIVE_INFINITY,
    isTransient(error) {
      if (!(error instanceof UserError))
        log.error("could not post the report, and will try again", { error: messageOf(error) });
      return !(error instanceof UserError);
    },
  });
}
