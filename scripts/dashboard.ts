// The Grafana dashboard.

const PANELS: [title: string, expression: string, legend: string, unit?: string][] = [
  [
    "Failed findings",
    "sum by (ruleset, severity) (max without (schedule) (diki_findings{SCOPE}))",
    "{{ruleset}} {{severity}}",
  ],
  [
    "Failed findings by team",
    'sum by (scanned_namespace) (max without (schedule) (diki_namespace_findings{SCOPE,scanned_namespace!=""}))',
    "{{scanned_namespace}}",
  ],
  [
    "Failed findings of high severity by team",
    'sum by (scanned_namespace) (max without (schedule) (diki_namespace_findings{SCOPE,scanned_namespace!="",severity="high"}))',
    "{{scanned_namespace}}",
  ],
  [
    "Time since each schedule's last success",
    "max by (schedule) (diki_schedule_last_success_age_seconds{SCOPE})",
    "{{schedule}}",
    "s",
  ],
  ["Scans", "sum by (phase) (diki_scans{SCOPE})", "{{phase}}"],
  ["Failing outputs", "max by (output) (diki_output_failing{SCOPE})", "{{output}}"],
  ["Events waiting", "sum(diki_queue_depth{SCOPE})", "objects"],
  ["Broken watches", "sum by (pod) (diki_broken_watches{SCOPE})", "{{pod}}"],
];

export function dashboard(): string {
  const datasource = { type: "prometheus", uid: "$datasource" };
  const panels = PANELS.map(([title, expression, legendFormat, unit = "short"], index) => ({
    id: index + 1,
    type: "timeseries",
    title,
    datasource,
    gridPos: { x: 12 * (index % 2), y: 8 * Math.floor(index / 2), w: 12, h: 8 },
    fieldConfig: { defaults: { unit, min: 0 }, overrides: [] },
    targets: [{ refId: "A", expr: expression.replace("SCOPE", 'namespace=~"$namespace"'), legendFormat }],
  }));
  const list = [
    { name: "datasource", type: "datasource", query: "prometheus" },
    {
      name: "namespace",
      type: "query",
      datasource,
      query: "label_values(diki_leader, namespace)",
      refresh: 2,
      includeAll: true,
      allValue: ".*",
    },
  ];
  const board = {
    uid: "diki-functions",
    title: "Compliance scans",
    schemaVersion: 39,
    time: { from: "now-30d", to: "now" },
    templating: { list },
    panels,
  };
  return `${JSON.stringify(board, null, 1)}\n`;
}
