import { stig } from "../../engine/rulesets/stig/index.ts";

/** A benchmark in DISA's shape, with the ids of the Kubernetes STIG and made-up text. */
export function xccdfOf(release = 6, id = "Kubernetes_STIG") {
  const groups = stig.rules("managedk8s", `v2r${release}`).map(
    ({
      id,
      severity,
    }) => `<Group id="V-${id}"><title>SRG-${id}</title><description>&lt;GroupDescription&gt;&lt;/GroupDescription&gt;</description>
<Rule id="SV-${id}r7_rule" weight="10.0" severity="${severity.toLowerCase()}"><version>CNTR-${id}</version><title>Rule ${id}</title>
<description>&lt;VulnDiscussion&gt;${"A &amp; B. ".repeat(30)}&lt;/VulnDiscussion&gt;</description><ident system="http://cyber.mil/cci">CCI-000366</ident>
<fixtext fixref="F-1">Fix it.</fixtext><check system="C-1"><check-content>Look.</check-content></check></Rule></Group>`,
  );
  return `<?xml version="1.0"?><Benchmark xmlns="http://checklists.nist.gov/xccdf/1.1" id="${id}"><title>Kubernetes</title>
<plain-text id="release-info">Release: ${release} Benchmark Date: 01 Apr 2026</plain-text><version>2</version>${groups.join("")}</Benchmark>`;
}
