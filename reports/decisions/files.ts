import * as v from "valibot";
import {
  type AttestationSpec,
  attestationSpecSchema,
  DECISION_KINDS,
  type WaiverSpec,
  waiverSpecSchema,
} from "../../crds/decisions.ts";
import { API_VERSION, GROUP, objectName } from "../../crds/fields.ts";
import { RESOURCES } from "../../kube/kinds.ts";
import { UserError } from "../../lib/errors.ts";
import { conformExactly, conformOrThrow, listProblems } from "../../lib/input/conform.ts";
import { filesIn } from "../../lib/input/documents-in.ts";
import { quoted, suggest } from "../../lib/input/nearest.ts";
import { dig, isRecord } from "../../lib/input/record.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { parseYaml } from "../../lib/input/yaml.ts";
import { ruleResolver } from "../rule-names.ts";
import type { Decided } from "./apply.ts";
import { checkDecision } from "./check.ts";

// Reads the resources ComplianceWaiver and ComplianceAttestation from files.

const MAX_FILE_MIB = 16;

const metadata = v.looseObject({ name: objectName });

/** Documents of other kinds are left alone. Anything wrong with ours is an error. */
export function readDecisions(paths: string[], known: string[]): Decided {
  const decided: Decided = { by: "file", waivers: [], attestations: [] };
  const terms = { resolve: ruleResolver(known), now: Date.now() };
  const seen = new Map<string, string>();

  function read(document: unknown, file: string): boolean {
    const { kind, apiVersion, spec, metadata: given } = isRecord(document) ? document : ({} as Record<string, unknown>);
    if (kind !== "ComplianceWaiver" && kind !== "ComplianceAttestation") {
      if (!Object.hasOwn(RESOURCES, `${kind}`) && (`${apiVersion}`.startsWith(GROUP) || dig(spec, "justification")))
        throw new UserError(`${file}: kind: ${quoted(kind)} is not known. ${suggest(`${kind}`, DECISION_KINDS)}`);
      return false;
    }
    const { name } = conformOrThrow(metadata, given, `${file}: a ${kind}'s metadata`);
    const origin = `${file}: ${kind} ${name}`;
    if (apiVersion !== API_VERSION) throw new UserError(`${origin}: apiVersion: write ${API_VERSION}.`);
    if (seen.has(kind + name))
      throw new UserError(`${origin}: ${seen.get(kind + name)} has one of that name. Rename one.`);
    seen.set(kind + name, file);
    const parsed = conformExactly<WaiverSpec | AttestationSpec>(
      kind === "ComplianceWaiver" ? waiverSpecSchema : attestationSpecSchema,
      spec,
      `${origin}: spec`,
    );
    const { problems } = checkDecision(parsed, terms);
    if (problems.length) throw new UserError(listProblems(problems.map((problem) => `${origin}: spec.${problem}`)));
    if ("targets" in parsed) decided.waivers.push({ name, ...parsed });
    else decided.attestations.push({ name, ...parsed });
    return true;
  }

  for (const path of paths)
    for (const file of filesIn(path)) {
      const documents = parseYaml(readTextFile(file, MAX_FILE_MIB), { origin: file, scalars: "text" }).flatMap(
        (document) => (isRecord(document) && Array.isArray(document.items) ? document.items : [document]),
      );
      const ours = documents.filter((document) => read(document, file));
      if (file === path && documents.length && !ours.length)
        throw new UserError(`${file} has no ${DECISION_KINDS.join(" or ")}. Name a file that has.`);
    }
  return decided;
}
