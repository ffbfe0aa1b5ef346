// Starts a ComplianceScan and follows it.

import { randomBytes } from "node:crypto";
import { type Engine, isFinished, type RulesetRequest } from "../../crds/compliance-scan.ts";
import { VERSION_CONFIG_NAME } from "../../crds/version-config.ts";
import { hasStatus } from "../../kube/api-error.ts";
import { type Kube, kubeClient, type Live } from "../../kube/client.ts";
import { describeRef, type Ref } from "../../kube/kinds.ts";
import { UserError } from "../../lib/errors.ts";
import { formatTime, GiveUp, until } from "../../lib/time.ts";
import { retrieve } from "../../outputs/retrieve.ts";
import { POLICY_RULESET } from "../../reports/rule-names.ts";
import { parseReport } from "../../reports/schema.ts";
import { type ClusterFlags, connectTo, emit } from "../environment.ts";
import { applyGate } from "../terminal/gate.ts";
import { type DataFormat, printData } from "../terminal/print.ts";
import { describeScan, stepsAfter } from "../terminal/scan.ts";
import { printable } from "../terminal/style.ts";
import { DEFAULT_OPTIONS, optionsRef } from "./find.ts";

interface Flags extends ClusterFlags {
  ruleset?: string[];
  engine?: Engine;
  dikiVersion?: string;
  options?: string;
  to?: string[];
  wait: boolean;
  timeout: string;
  failOn?: string;
  output?: DataFormat;
}

async function offeredRulesets(kube: Kube, engine?: Engine): Promise<RulesetRequest[]> {
  const { spec } = (await kube.get("DikiVersionConfig", { name: VERSION_CONFIG_NAME })) ?? {};
  if (!spec)
    throw new UserError(
      "There is no DikiVersionConfig, so the operator does not run here. Install it, or use the command scan.",
    );
  const offers =
    (engine ?? spec.defaultEngine) === "Builtin"
      ? spec.builtinRulesets
      : spec.versions.find(({ classification }) => classification !== "expired")?.rulesets;
  return (offers ?? []).map(({ id }) => ({ id }));
}

async function rulesetsFor(kube: Kube, flags: Flags): Promise<RulesetRequest[] | undefined> {
  const named = flags.ruleset?.map(
    (text): RulesetRequest => ({ id: text.split("=")[0] ?? "", version: text.split("=")[1] }),
  );
  const ref = optionsRef(flags.options ?? DEFAULT_OPTIONS);
  const configMap = await kube
    .get("ConfigMap", ref)
    .catch((error) => (hasStatus(error, 403) && !flags.options ? undefined : Promise.reject(error)));
  if (!configMap && flags.options)
    throw new UserError(`--options: ${describeRef("ConfigMap", ref)} does not exist. Create it, or name another.`);
  if (!configMap) return named;
  console.error(`Using the options in ${describeRef("ConfigMap", ref)}`);
  const from = (key: string) =>
    key in { ...configMap.data, ...configMap.binaryData } ? { configMapRef: ref } : undefined;
  return (named ?? (await offeredRulesets(kube, flags.engine))).map((request) => ({
    ...request,
    options: {
      ruleset: request.id === POLICY_RULESET ? { configMapRef: ref } : from(request.id),
      rules: from(`${request.id}-rules`),
    },
  }));
}

const UNSEEN_MS = 10_000;
const UNSEEN = 'No operator has taken the scan up yet. See whether it runs, with "kubectl get pods -n diki-system".';

function follow(kube: Kube, ref: Ref, seconds: number): Promise<Live<"ComplianceScan">> {
  let last = "";
  const started = Date.now();
  async function look(): Promise<Live<"ComplianceScan"> | false> {
    const scan = await kube.get("ComplianceScan", ref);
    if (!scan) throw new GiveUp(`ComplianceScan ${ref.name} was deleted.`);
    const message = scan.status?.conditions?.[0]?.message ?? (Date.now() - started > UNSEEN_MS ? UNSEEN : last);
    if (message !== last && !isFinished(scan)) console.error(printable(message));
    last = message;
    return isFinished(scan) && scan;
  }
  return until(`ComplianceScan ${ref.name}, which goes on`, look, seconds * 1000);
}

export async function start(given: string | undefined, flags: Flags): Promise<void> {
  if (!(Number(flags.timeout) > 0)) throw new UserError("--timeout: use a number of seconds.");
  if (flags.failOn && !flags.wait) throw new UserError("--fail-on needs the result. Leave out --no-wait.");
  const kube = kubeClient(connectTo(flags));
  const name =
    given ?? `scan-${formatTime(new Date()).replace(/\D/g, "").slice(0, 12)}-${randomBytes(2).toString("hex")}`;
  const spec = {
    engine: flags.engine,
    dikiVersion: flags.dikiVersion,
    rulesets: await rulesetsFor(kube, flags),
    outputs: flags.to?.map((output) => ({ name: output, optional: false })),
  };
  const created = await kube.create("ComplianceScan", { metadata: { name }, spec }).catch((error) => {
    throw hasStatus(error, 404)
      ? new UserError("This cluster has no ComplianceScans. Install the operator, or use the command scan.")
      : error;
  });
  console.error(`Created ComplianceScan ${name}`);
  const scan = flags.wait ? await follow(kube, { name }, Number(flags.timeout)) : created;
  if (flags.output) printData(scan, flags.output);
  if (!flags.wait) return;
  for (const warning of scan.status?.run?.warnings ?? []) console.error(`Warning: ${printable(warning)}`);
  if (scan.status?.phase !== "Completed")
    throw new UserError(printable(`ComplianceScan ${name} failed: ${scan.status?.conditions?.[0]?.message}`));
  if (flags.output && !flags.failOn) return;
  const report = parseReport(await retrieve(kube, scan), `The report of ${name}`);
  if (!flags.output) emit(await describeScan(report, { next: stepsAfter(name) }));
  applyGate(report, flags.failOn);
}
