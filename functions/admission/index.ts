// Refuses at once what `launch`, `schedule` or `export` would refuse later. It reads no object, so it cannot reveal one.

import { isDeepStrictEqual } from "node:util";
import type { Hono } from "hono/tiny";
import * as v from "valibot";
import { AUTHOR_ANNOTATION, authorOf } from "../../crds/author.ts";
import { scanSpecSchema } from "../../crds/compliance-scan.ts";
import { attestationSpecSchema, DECISION_KINDS, limitsOf, waiverSpecSchema } from "../../crds/decisions.ts";
import { scheduleSpecSchema } from "../../crds/scheduled-scan.ts";
import { STAMP_PATH } from "../../crds/webhook.ts";
import { resolveScan } from "../../engine/resolve.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { UserError } from "../../lib/errors.ts";
import type { Problems } from "../../lib/input/conform.ts";
import { checkDecision } from "../../reports/decisions/check.ts";
import { ruleResolver } from "../../reports/rule-names.ts";
import { type AdmissionRequest, reviewApp } from "../runtime/admission-review.ts";
import type { Runtime } from "../runtime/runtime.ts";

type Terms = Pick<Runtime, "settings" | "now">;

function stamp({ object, oldObject, userInfo }: AdmissionRequest): object[] | undefined {
  const author =
    oldObject && isDeepStrictEqual(object?.spec, oldObject.spec) ? authorOf(oldObject) : userInfo?.username;
  if (!object || authorOf(object) === author) return undefined;
  return [
    {
      op: "add",
      path: "/metadata/annotations",
      value: { ...object.metadata?.annotations, [AUTHOR_ANNOTATION]: author },
    },
  ];
}

function validate(
  { kind, object, oldObject }: AdmissionRequest,
  { settings, now }: Terms,
  problems: Problems,
): undefined {
  if (DECISION_KINDS.some((one) => one === kind.kind)) {
    const spec = v.safeParse(kind.kind === "ComplianceWaiver" ? waiverSpecSchema : attestationSpecSchema, object?.spec);
    if (!spec.success || isDeepStrictEqual(object?.spec, oldObject?.spec)) return;
    const terms = {
      resolve: ruleResolver(knownRuleNames()),
      now: now().getTime(),
      ...limitsOf(settings),
    };
    problems.errors.push(...checkDecision(spec.output, terms).problems.map((problem) => `spec.${problem}`));
    return;
  }
  if (kind.kind === "ComplianceScan") {
    const spec = v.safeParse(scanSpecSchema, object?.spec);
    if (spec.success) resolveScan(spec.output, "spec", settings, now(), problems);
    return;
  }
  const [spec, old] = [object, oldObject]
    .map((one) => v.safeParse(scheduleSpecSchema, one?.spec))
    .map((result) => (result.success ? result.output : undefined));
  if (!spec) return;
  // Only what changes is judged, so that a schedule whose version has expired can still be suspended or deleted.
  if (!isDeepStrictEqual(spec.scanTemplate, old?.scanTemplate))
    resolveScan(spec.scanTemplate.spec, "spec.scanTemplate.spec", settings, now(), problems);
  try {
    if (spec.schedule !== old?.schedule || spec.timeZone !== old?.timeZone) readTimes(spec);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.errors.push(error.message);
  }
}

export const admission: Hono<{ Bindings: Terms }> = reviewApp<Terms>((request, terms, problems, path) =>
  path.endsWith(`/${STAMP_PATH}`) ? stamp(request) : validate(request, terms, problems),
);
