// Serves reports and waivers to a caller whose Kubernetes token may read them.

import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import pLimit from "p-limit";
import * as v from "valibot";
import { GROUP, namespaceName, objectName } from "../../crds/fields.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { type Live, whole } from "../../kube/client.ts";
import { type Caller, callerOf } from "../../kube/reviews.ts";
import { latestWithReport } from "../../kube/schedule-scans.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { decodeText } from "../../lib/input/text.ts";
import type { Log } from "../../lib/log.ts";
import { retrieveSigned } from "../../outputs/retrieve.ts";
import { changedFindings } from "../../reports/changes/tickets.ts";
import { type Diff, diffReports, withOnly } from "../../reports/diff.ts";
import type { Finding } from "../../reports/findings.ts";
import { MAX_TEMPLATE_MIB } from "../../reports/formats/format.ts";
import { FORMATS, formatNamed, render } from "../../reports/formats/render.ts";
import {
  countParts,
  isInNamespace,
  namespacePart,
  type PartsCounted,
  targetsWithin,
} from "../../reports/namespace-part.ts";
import { type Report, rulesOf } from "../../reports/schema.ts";
import { BUNDLE_TYPE } from "../../reports/signatures/bundle.ts";
import { openReport, type SignedBytes } from "../../reports/signatures/signed-report.ts";
import { type FunctionApp, functionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { mayRead, scansFor } from "./scans.ts";
import { allSeries } from "./series.ts";
import { type Start, startPage } from "./start-page.ts";
import { namespacesFor, partsOf } from "./team.ts";

type Request = Context<{ Bindings: Runtime; Variables: { log: Log } }>;

/** Each request holds a whole report in memory. */
const fewAtOnce = pLimit(2);
const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export const reports: FunctionApp = functionApp("reports");

function refusal(status: 400 | 401 | 403 | 404 | 502, message: string): HTTPException {
  const headers = status === 401 ? { "www-authenticate": "Bearer" } : undefined;
  return new HTTPException(status, { res: new Response(`${message}\n`, { status, headers }) });
}

async function askerOf(c: Request): Promise<{ caller: Caller; namespace?: string }> {
  const caller = await callerOf(c.env.scanned, c.req.header("authorization"));
  const namespace = c.req.query("namespace");
  if (caller) return { caller, namespace };
  const hint = c.req.header("authorization")
    ? " The API server refused this one: it has expired, or the cluster does not trust its issuer or its audience."
    : "";
  throw refusal(401, `Send a Kubernetes token as Authorization: Bearer.${hint}`);
}

/** No scan is read before this, so a refusal cannot tell whether one exists. Without a name, it asks for the right to all. */
async function allow(c: Request, name?: string): Promise<string | undefined> {
  const { caller, namespace } = await askerOf(c);
  const allowed =
    v.is(v.optional(objectName), name) &&
    v.is(v.optional(namespaceName), namespace) &&
    (await mayRead(c.env.scanned, caller, name, namespace));
  c.get("log").info(allowed ? "report requested" : "report refused", { name, namespace, user: caller.username });
  if (allowed) return namespace;
  throw refusal(
    403,
    `You need the right to get compliancescans/report in ${GROUP}. If you have it in one namespace, add ?namespace=NAME.`,
  );
}

async function scanNamed({ env }: Request, name: string): Promise<Live<"ComplianceScan">> {
  return (
    (await env.scanned.get("ComplianceScan", { name })) ??
    Promise.reject(refusal(404, `There is no ComplianceScan ${name}.`))
  );
}

function bytesOf({ env }: Request, scan: Live<"ComplianceScan">, namespace: string | undefined): Promise<SignedBytes> {
  return retrieveSigned(env.scanned, scan, { networks: env.settings.outputNetworks }).catch((error) => {
    throw refusal(
      scan.status?.report ? 502 : 404,
      namespace ? "The report is not available. The scan's status says why." : messageOf(error),
    );
  });
}

async function changesOf(
  c: Request,
  scan: Live<"ComplianceScan">,
  report: Report,
  namespace: string | undefined,
): Promise<{ diff: Diff; earlier: Report }> {
  const since = scan.status?.changes?.since;
  if (!since) throw refusal(404, "The scan has no scan before it in a schedule.");
  await allow(c, since);
  const earlier = openReport(await bytesOf(c, await scanNamed(c, since), namespace), "The earlier report");
  const diff = diffReports(earlier, report);
  const own = (findings: Finding[]) =>
    findings.filter((one) => !namespace || isInNamespace(one.provider, one.target, namespace));
  return {
    earlier,
    diff: { new: own(diff.new), fixed: own(diff.fixed), waived: own(diff.waived), unchecked: own(diff.unchecked) },
  };
}

async function serveReport(c: Request, scan: Live<"ComplianceScan">, namespace: string | undefined): Promise<Response> {
  const format = c.req.query("format") ?? "json";
  const onlyNew = c.req.query("new") === "true";
  if (namespace && ["cklb", "ckl", "xccdf"].includes(format))
    throw refusal(400, "A checklist is of a whole cluster. Leave out namespace.");
  if (namespace && format === "bundle") throw refusal(400, "Only the whole report is signed. Leave out namespace.");
  if (format !== "bundle" && !Object.hasOwn(FORMATS, format))
    throw refusal(400, `format must be one of ${Object.keys(FORMATS).join(", ")}.`);
  const signed = await bytesOf(c, scan, namespace);
  if (format === "bundle")
    return signed.bundle
      ? c.body(signed.bundle, 200, { "content-type": BUNDLE_TYPE })
      : c.text("The report is unsigned.\n", 404);
  const headers = { ...HEADERS, "content-type": formatNamed(format).mediaType };
  if (format === "json" && !namespace && !onlyNew) return c.body(new Uint8Array(signed.bytes), 200, headers);
  try {
    const template =
      c.req.method === "POST"
        ? { text: decodeText(Buffer.from(await c.req.arrayBuffer()), "The body"), origin: "The body" }
        : undefined;
    const full = openReport(signed, "The report");
    const part = namespace ? namespacePart(full, namespace) : full;
    if (rulesOf(part).length === 0) throw refusal(404, `The report has no result in the namespace ${namespace}.`);
    const shown = onlyNew ? withOnly(part, (await changesOf(c, scan, full, namespace)).diff.new) : part;
    return c.body(await render(format, [shown], { ...KNOWLEDGE, template, hasOnlyNew: onlyNew }), 200, headers);
  } catch (error) {
    throw error instanceof UserError ? refusal(400, error.message) : error;
  }
}

/** One report that cannot be read must not take the start page with it. */
function countsOf({ env }: Request, scan: Live<"ComplianceScan">): Promise<PartsCounted | undefined> {
  return fewAtOnce(async () => {
    const signed = await retrieveSigned(env.scanned, scan, { networks: env.settings.outputNetworks });
    return countParts(openReport(signed, "The report"));
  }).catch((error) => {
    env.log.error("could not read a report", { name: scan.metadata.name, error: messageOf(error) });
    return undefined;
  });
}

/** What the start page may tell this caller of results: the cluster's, those of some namespaces, or none. */
async function resultsFor(c: Request, caller: Caller, asked?: string): Promise<Pick<Start, "cluster" | "parts">> {
  const { scanned } = c.env;
  async function readSeries() {
    const [schedules, scans] = await Promise.all([
      scanned.list("ScheduledComplianceScan", {}, whole),
      scanned.list("ComplianceScan", {}, whole),
    ]);
    return allSeries(schedules, scans, Date.now());
  }
  if (!asked && (await mayRead(scanned, caller, undefined, undefined))) return { cluster: await readSeries() };
  const namespaces = await namespacesFor(scanned, caller, asked);
  if (namespaces.length === 0) return {};
  return { parts: await partsOf(namespaces, await readSeries(), (scan) => countsOf(c, scan)) };
}

// Whatever stands in front of the proxy can find out with this whether it gets through.
reports.get("/healthz", (c) => c.text("ok\n"));

reports.on("GET", ["/", "/scans"], async (c) => {
  const { caller, namespace } = await askerOf(c);
  if (!v.is(v.optional(namespaceName), namespace)) throw refusal(400, "namespace must be the name of one.");
  const scans = await scansFor(c.env.scanned, caller, namespace);
  c.header("cache-control", "no-store");
  if (c.req.path !== "/" && !c.req.header("accept")?.includes("text/html")) return c.json({ scans });
  const results = await resultsFor(c, caller, namespace);
  return c.html(
    startPage({ user: `${caller.username}`, instance: c.env.settings.instance, namespace, scans, ...results }),
  );
});

const limited = bodyLimit({ maxSize: MAX_TEMPLATE_MIB * 2 ** 20 });

reports.on(
  ["GET", "POST"],
  "/scans/:name/report",
  async (c, next) => void (await allow(c, c.req.param("name")).then(next)),
  limited,
  (c) => fewAtOnce(async () => serveReport(c, await scanNamed(c, c.req.param("name")), c.req.query("namespace"))),
);

reports.on(
  ["GET", "POST"],
  ["/latest/report", "/schedules/:schedule/report"],
  async (c, next) => void (await allow(c).then(next)),
  limited,
  (c) =>
    fewAtOnce(async () => {
      const schedule = c.req.param("schedule");
      const scans = await c.env.scanned.list("ComplianceScan", {}, whole);
      // Someone's single scan of a few rules must not hide a team's other findings.
      const scan = latestWithReport(scans.filter(scheduleOf), schedule) ?? latestWithReport(scans, schedule);
      if (!scan) throw refusal(404, `There is no scan with a report${schedule ? " of that schedule" : ""}.`);
      return serveReport(c, scan, c.req.query("namespace"));
    }),
);

reports.get("/scans/:name/changes", async (c) => {
  const namespace = await allow(c, c.req.param("name"));
  return fewAtOnce(async () => {
    const scan = await scanNamed(c, c.req.param("name"));
    const report = openReport(await bytesOf(c, scan, namespace), "The report");
    const { diff, earlier } = await changesOf(c, scan, report, namespace);
    return c.json({ items: changedFindings(diff, earlier, report), isComplete: true }, 200, HEADERS);
  });
});

reports.get("/waivers", async (c) => {
  const namespace = await allow(c);
  const own = await c.env.scanned.list("ComplianceWaiver", {}, ({ metadata: { name }, spec }) => ({ name, ...spec }));
  const items = [...own, ...c.env.settings.waivers].flatMap(({ name, ...spec }) => {
    const targets = namespace ? targetsWithin(spec.targets, namespace) : spec.targets;
    return targets.length ? [{ metadata: { name }, spec: { ...spec, targets } }] : [];
  });
  return c.json({ items }, 200, HEADERS);
});
