// Reads a checklist of STIG Viewer 3, or makes a blank one from DISA's XCCDF benchmark.
import { randomUUID } from "node:crypto";
import { XMLParser } from "fast-xml-parser";
import * as v from "valibot";
import { messageOf, UserError } from "../../../lib/errors.ts";
import { describeIssue } from "../../../lib/input/conform.ts";

const text = v.nullish(v.string(), "");
const checklist = v.looseObject({
  title: text,
  target_data: v.nullish(v.looseObject({ host_name: text }), {}),
  stigs: v.array(
    v.looseObject({
      stig_id: v.string(),
      version: v.nullish(v.union([v.string(), v.number()])),
      release_info: v.string(),
      rules: v.array(
        v.looseObject({
          group_id: v.string(),
          rule_id: text,
          rule_id_src: text,
          status: text,
          finding_details: text,
          comments: text,
        }),
      ),
    }),
  ),
});

export type Checklist = v.InferOutput<typeof checklist>;

const content = v.pipe(
  v.union([v.string(), v.object({ "#text": v.optional(v.string(), "") })]),
  v.transform((node) => (typeof node === "string" ? node : node["#text"])),
);
const benchmarkRule = v.object({
  id: v.string(),
  severity: v.string(),
  weight: text,
  version: content,
  title: content,
  description: content,
  ident: v.optional(v.array(content), []),
  fixtext: v.optional(content, ""),
  reference: v.optional(v.object({ identifier: v.optional(content) })),
  check: v.optional(
    v.object({ "check-content-ref": v.optional(v.unknown()), "check-content": v.optional(content, "") }),
    {},
  ),
});
const benchmark = v.object({
  Benchmark: v.object({
    id: v.string(),
    title: content,
    version: content,
    "plain-text": v.array(v.object({ id: v.string(), "#text": text })),
    Group: v.array(
      v.object({ id: v.string(), title: content, description: v.optional(content, ""), Rule: benchmarkRule }),
    ),
  }),
});

function checked<T>(schema: v.GenericSchema<unknown, T>, read: () => unknown, origin: string): T {
  let cause: string;
  try {
    const result = v.safeParse(schema, read(), { abortEarly: true });
    if (result.success) return result.output;
    cause = describeIssue(result.issues[0]);
  } catch (error) {
    cause = messageOf(error);
  }
  throw new UserError(
    `${origin} is not a whole CKLB checklist or XCCDF benchmark (${cause}). Pass a .cklb file, or the *-xccdf.xml from DISA's zip file.`,
  );
}

/** The fields of a checklist's rule that DISA writes as tags inside the description. */
const DESCRIBED = {
  discussion: "VulnDiscussion",
  false_positives: "FalsePositives",
  false_negatives: "FalseNegatives",
  documentable: "Documentable",
  mitigations: "Mitigations",
  security_override_guidance: "SeverityOverrideGuidance",
  potential_impacts: "PotentialImpacts",
  third_party_tools: "ThirdPartyTools",
  mitigation_control: "MitigationControl",
  responsibility: "Responsibility",
  ia_controls: "IAControls",
};

function fromBenchmark(xml: string, origin: string): unknown {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    parseTagValue: false,
    htmlEntities: true,
    processEntities: { enabled: true, maxTotalExpansions: xml.length, maxExpandedLength: xml.length },
    isArray: (name) => ["Group", "ident", "plain-text"].includes(name),
  });
  const read = () => {
    if (xml.includes("<!DOCTYPE")) throw new Error("it has a DOCTYPE");
    return parser.parse(xml, true);
  };
  const { id, title, version, Group, "plain-text": notes } = checked(benchmark, read, origin).Benchmark;
  const uuid = randomUUID();
  const now = new Date().toISOString();
  const rules = Group.map(({ Rule: rule, ...group }) => ({
    uuid: randomUUID(),
    stig_uuid: uuid,
    group_id: group.id,
    group_id_src: group.id,
    srg_id: group.title,
    group_title: rule.title,
    group_tree: [group],
    rule_id: rule.id.replace(/_rule$/, ""),
    rule_id_src: rule.id,
    rule_version: rule.version,
    rule_title: rule.title,
    severity: rule.severity,
    weight: rule.weight,
    classification: "Unclassified",
    reference_identifier: rule.reference?.identifier ?? null,
    target_key: rule.reference?.identifier ?? null,
    stig_ref: null,
    ...Object.fromEntries(
      Object.entries(DESCRIBED).map(([key, tag]) => [
        key,
        new RegExp(`<${tag}>(.*)</${tag}>`, "s").exec(rule.description)?.[1] ?? "",
      ]),
    ),
    check_content: rule.check["check-content"],
    check_content_ref: rule.check["check-content-ref"],
    fix_text: rule.fixtext,
    ccis: rule.ident.filter((one) => one.startsWith("CCI-")),
    legacy_ids: rule.ident.filter((one) => !one.startsWith("CCI-")),
    status: "not_reviewed",
    overrides: {},
    createdAt: now,
    updatedAt: now,
    STIGUuid: uuid,
  }));
  const release_info = notes.find((note) => note.id === "release-info")?.["#text"] ?? "";
  return {
    active: false,
    mode: 1,
    has_path: true,
    target_data: {
      target_type: "Computing",
      ip_address: "",
      mac_address: "",
      fqdn: "",
      comments: "",
      role: "None",
      is_web_database: false,
      technology_area: "",
      web_db_site: "",
      web_db_instance: "",
    },
    stigs: [
      {
        stig_name: title,
        display_name: title.replace(" Security Technical Implementation Guide", ""),
        reference_identifier: rules[0]?.reference_identifier,
        stig_id: id,
        version,
        release_info,
        uuid,
        size: rules.length,
        rules,
      },
    ],
  };
}

export function readChecklist(source: string, origin: string): Checklist {
  const made = source.trimStart().startsWith("<") && fromBenchmark(source.trimStart(), origin);
  return checked(checklist, () => made || JSON.parse(source), origin);
}
