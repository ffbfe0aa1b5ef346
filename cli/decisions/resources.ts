import {
  type AttestationSpec,
  attestationSpecSchema,
  type DecisionKind,
  type WaiverSpec,
  waiverSpecSchema,
} from "../../crds/decisions.ts";
import { API_VERSION, objectName } from "../../crds/fields.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { hasStatus } from "../../kube/api-error.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import type { Kinds } from "../../kube/kinds.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import { conformExactly, conformOrThrow, listProblems } from "../../lib/input/conform.ts";
import { endOf } from "../../lib/input/dates.ts";
import { dig } from "../../lib/input/record.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { checkDecision } from "../../reports/decisions/check.ts";
import { targetsWithin } from "../../reports/namespace-part.ts";
import { ruleResolver } from "../../reports/rule-names.ts";
import { type ClusterFlags, connectTo, emit } from "../environment.ts";
import { askProxy, type ProxyFlags } from "../reports/proxy.ts";
import { findByName } from "../scans/find.ts";
import { type DataFormat, printData, printTable } from "../terminal/print.ts";

// Creates, lists and deletes waivers and attestations.

export interface SaveFlags extends ClusterFlags {
  dryRun?: boolean;
  replace?: boolean;
}

/** All are checked before the first is created. */
export async function saveDecisions(
  kind: DecisionKind,
  drafts: { name: string; spec: object }[],
  flags: SaveFlags,
): Promise<void> {
  const terms = { resolve: ruleResolver(knownRuleNames()), now: Date.now() };
  const objects = drafts.map(({ name, spec: draft }) => {
    conformOrThrow(objectName, name, `The name of the ${kind}`);
    const schema = kind === "ComplianceWaiver" ? waiverSpecSchema : attestationSpecSchema;
    const spec = conformExactly<WaiverSpec | AttestationSpec>(
      schema,
      JSON.parse(JSON.stringify(draft)),
      `${kind} ${name}`,
    );
    const { problems } = checkDecision(spec, terms);
    if (spec.expires && endOf(spec.expires) <= terms.now)
      problems.push(`expires: ${spec.expires} has passed. Name a later date.`);
    if (problems.length) throw new UserError(listProblems(problems.map((problem) => `${kind} ${name}: ${problem}`)));
    return { apiVersion: API_VERSION, kind, metadata: { name }, spec };
  });
  if (flags.dryRun) return emit(toYaml(...objects));
  const kube = kubeClient(connectTo(flags));
  const existing = await Promise.all(objects.map(({ metadata }) => kube.get(kind, metadata)));
  const taken = existing.find(Boolean);
  if (taken && !flags.replace)
    throw new UserError(`${kind} ${taken.metadata.name} exists. Name another, or add --replace.`);
  for (const [index, object] of objects.entries()) {
    const former = existing[index]?.spec;
    const dropped = Object.fromEntries(Object.keys(former ?? {}).map((key) => [key, null]));
    if (former) await kube.patch(kind, object.metadata, { spec: { ...dropped, ...object.spec } });
    else await kube.create(kind, object as Kinds[DecisionKind]);
    emit(`${former ? "Replaced" : "Created"} ${kind} ${object.metadata.name}\n`);
  }
}

interface ListFlags extends ProxyFlags {
  output?: DataFormat;
  namespace?: string;
}

async function decisionsFor(kind: DecisionKind, flags: ListFlags): Promise<Kinds[DecisionKind][]> {
  const { namespace } = flags;
  if (flags.reportsUrl) return JSON.parse(`${await askProxy("/waivers", { namespace }, flags)}`).items;
  const all = await kubeClient(connectTo(flags))
    .list(kind, {}, whole)
    .catch((error) => {
      throw hasStatus(error, 403) && kind === "ComplianceWaiver"
        ? new UserError(`${messageOf(error)}. A team adds -n and --reports-url.`)
        : error;
    });
  return all.filter(({ spec }) => !namespace || !("targets" in spec) || targetsWithin(spec.targets, namespace).length);
}

export async function listDecisions(kind: DecisionKind, flags: ListFlags): Promise<void> {
  const all = await decisionsFor(kind, flags);
  // Without what the cluster has added, so that it can go into Git.
  const items = all.map(({ metadata: { name }, spec }) => ({
    apiVersion: API_VERSION,
    kind,
    metadata: { name },
    spec,
  }));
  if (flags.output) return printData({ apiVersion: "v1", kind: "List", items }, flags.output);
  if (all.length === 0) return console.error(`There is no ${kind}.`);
  printTable(
    ["NAME", "RULES", ...(kind === "ComplianceWaiver" ? ["FINDINGS", "OWNER"] : ["ANSWER", "BY"]), "EXPIRES"],
    all.map(({ metadata, spec, status }) => [
      metadata.name,
      shorten(spec.rules.map((rule) => `${rule}`.split("/").at(-1)).join(), 60),
      ...("targets" in spec ? [dig(status, "findings"), spec.owner] : [spec.answer, spec.attestedBy]),
      spec.expires && endOf(spec.expires) <= Date.now() ? `${spec.expires} (ended)` : spec.expires,
    ]),
  );
}

export async function deleteDecisions(kind: DecisionKind, names: string[], flags: ClusterFlags): Promise<void> {
  const kube = kubeClient(connectTo(flags));
  for (const { metadata } of await Promise.all(names.map((name) => findByName(kube, kind, name)))) {
    await kube.delete(kind, metadata);
    emit(`Deleted ${kind} ${metadata.name}\n`);
  }
}
