// The scans whose reports a caller may read.

import { html } from "hono/html";
import pLimit from "p-limit";
import { GROUP } from "../../crds/fields.ts";

import type { Kube } from "../../kube/client.ts";
import { type Caller, isAllowed } from "../../kube/reviews.ts";
import { table } from "../../reports/pages/app/markup.ts";
import { page } from "../../reports/pages/page.ts";

export interface Listed {
  name: string;
  created: string;
  phase: string;
  schedule?: string;
}

/** A caller without the right for all scans costs one review for each. */
const MAX_LISTED = 500;

export function mayRead(
  scanned: Kube,
  caller: Caller,
  name: string | undefined,
  namespace: string | undefined,
): Promise<boolean> {
  return isAllowed(scanned, caller, {
    verb: "get",
    group: GROUP,
    resource: "compliancescans",
    subresource: "report",
    ...(name && { name }),
    ...(namespace && { namespace }),
  });
}

/** The newest come first. It tells nothing of their results, which can be of other namespaces. */
export async function scansFor(scanned: Kube, caller: Caller, namespace: string | undefined): Promise<Listed[]> {
  const all = (await scanned.table("ComplianceScan", {})).map(
    ({ Name, Created, Phase, Schedule }): Listed => ({
      name: `${Name}`,
      created: `${Created}`,
      phase: `${Phase ?? "Pending"}`,
      schedule: Schedule ? `${Schedule}` : undefined,
    }),
  );
  const newest = all.sort((a, b) => b.created.localeCompare(a.created)).slice(0, MAX_LISTED);
  if (await mayRead(scanned, caller, undefined, namespace)) return newest;
  const allowed = await pLimit(8).map(newest, ({ name }) => mayRead(scanned, caller, name, namespace));
  return newest.filter((_, index) => allowed[index]);
}

/** Its links are relative, so they hold behind a path prefix too. */
export function indexPage(scans: Listed[], namespace: string | undefined): string {
  const linkTo = (name: string, format: string) =>
    html`<a href="scans/${name}/report?${new URLSearchParams({ format, ...(namespace && { namespace }) }).toString()}">${format}</a> `;
  const rows = scans.map(({ name, created, phase, schedule }) => [
    name,
    created,
    phase,
    schedule,
    ["html", "csv", "json"].map((format) => linkTo(name, format)),
  ]);
  const body = rows.length
    ? table("Newest first", ["Scan", "Created", "Phase", "Schedule", "Report"], rows)
    : html`<p>There is no scan whose report you may read. If you have the right in one namespace, add ?namespace=NAME.</p>`;
  return page("Compliance scans", html`<header><h1>Compliance scans</h1></header><main>${body}</main>`);
}
