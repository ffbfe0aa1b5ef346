// A checklist in the XML of STIG Viewer 2.
import { labelValue } from "../../../kube/label-selector.ts";
import { dig } from "../../../lib/input/record.ts";
import { toXml } from "../../../lib/xml.ts";
import type { Checklist } from "../cklb/template.ts";

const STATUSES: Record<string, string> = {
  open: "Open",
  not_a_finding: "NotAFinding",
  not_applicable: "Not_Applicable",
};

/** By the name of a rule's attribute: its field in a CKLB. */
const ATTRIBUTES = {
  Vuln_Num: "group_id",
  Severity: "severity",
  Group_Title: "srg_id",
  Rule_ID: "rule_id_src",
  Rule_Ver: "rule_version",
  Rule_Title: "rule_title",
  Vuln_Discuss: "discussion",
  IA_Controls: "ia_controls",
  Check_Content: "check_content",
  Fix_Text: "fix_text",
  False_Positives: "false_positives",
  False_Negatives: "false_negatives",
  Documentable: "documentable",
  Mitigations: "mitigations",
  Potential_Impact: "potential_impacts",
  Third_Party_Tools: "third_party_tools",
  Mitigation_Control: "mitigation_control",
  Responsibility: "responsibility",
  Security_Override_Guidance: "security_override_guidance",
  Weight: "weight",
  TargetKey: "target_key",
  STIG_UUID: "stig_uuid",
  LEGACY_ID: "legacy_ids",
  CCI_REF: "ccis",
};

function stigOf({ version, stig_id, stig_name, release_info, uuid, rules }: Checklist["stigs"][number]): object {
  const facts = {
    version,
    classification: "UNCLASSIFIED",
    stigid: stig_id,
    releaseinfo: release_info,
    title: stig_name,
    uuid,
  };
  const reference = {
    VULN_ATTRIBUTE: "STIGRef",
    ATTRIBUTE_DATA: `${stig_name ?? stig_id} :: Version ${version}, ${release_info}`,
  };
  return {
    STIG_INFO: { SI_DATA: Object.entries(facts).map(([SID_NAME, value]) => ({ SID_NAME, SID_DATA: value ?? "" })) },
    VULN: rules.map((rule) => ({
      STIG_DATA: [
        ...Object.entries(ATTRIBUTES).flatMap(([VULN_ATTRIBUTE, field]) =>
          [rule[field] ?? ""].flat().map((ATTRIBUTE_DATA) => ({ VULN_ATTRIBUTE, ATTRIBUTE_DATA })),
        ),
        reference,
      ],
      STATUS: labelValue(STATUSES, rule.status) ?? "Not_Reviewed",
      FINDING_DETAILS: rule.finding_details,
      COMMENTS: rule.comments,
      SEVERITY_OVERRIDE: dig(rule, "overrides.severity.severity") ?? "",
      SEVERITY_JUSTIFICATION: dig(rule, "overrides.severity.reason") ?? "",
    })),
  };
}

export function toCkl({ target_data: target, stigs }: Checklist): string {
  const ASSET = {
    ROLE: target.role || "None",
    ASSET_TYPE: target.target_type || "Computing",
    HOST_NAME: target.host_name,
    HOST_IP: target.ip_address ?? "",
    HOST_MAC: target.mac_address ?? "",
    HOST_FQDN: target.fqdn ?? "",
    TARGET_COMMENT: target.comments ?? "",
    TECH_AREA: target.technology_area ?? "",
    TARGET_KEY: stigs[0]?.reference_identifier ?? "",
    WEB_OR_DATABASE: target.is_web_database === true,
    WEB_DB_SITE: target.web_db_site ?? "",
    WEB_DB_INSTANCE: target.web_db_instance ?? "",
  };
  return toXml({ CHECKLIST: { ASSET, STIGS: { iSTIG: stigs.map(stigOf) } } });
}
