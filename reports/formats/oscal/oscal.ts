import { randomUUID } from "node:crypto";
import { UNKNOWN_AUTHOR } from "../../../crds/author.ts";
import { GROUP } from "../../../crds/fields.ts";
import { shorten } from "../../../lib/errors.ts";
import { memoized } from "../../../lib/memoized.ts";
import { describeBlindness } from "../../coverage/record.ts";
import { describeUnverified } from "../../coverage/unverified.ts";
import { answerFor, describeAnswer } from "../../decisions/answers.ts";
import { clusterNameOf, timeOf } from "../../findings.ts";
import { standingsOf } from "../../frameworks.ts";
import type { ActionItem, Plan } from "../../plan-of-action.ts";
import { ruleNameOf } from "../../rule-names.ts";
import { type Report, rulesOf, severityOf, verdictOf } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { countOutcomes, describeSummary } from "../../summary.ts";
import { describeChecks } from "../../targets.ts";
import type { Rendering } from "../format.ts";

// OSCAL's assessment results and plan of action.

const NAMESPACE = `https://${GROUP}/ns/oscal`;
const MAX_DESCRIPTION = 30_000;

const line = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
/** Prose is Markdown in OSCAL. */
const prose = (text: string) =>
  shorten(text, MAX_DESCRIPTION)
    .replace(/[\\`*_[\]<>{}!~^&#|]/g, "\\$&")
    .trim() || "No reason is given.";

function props(values: Record<string, string | undefined>, lineOf = line): object[] {
  const all = [];
  for (const name in values) {
    const value = values[name] && lineOf(values[name]);
    if (value) all.push({ name, ns: NAMESPACE, value });
  }
  return all;
}

/** Such as ac-2.1 for AC-2(1). */
const controlId = (id: string) => id.toLowerCase().replace(/\((\d+)\)/, ".$1");
const nameOf = (report: Report) => clusterNameOf(report) ?? "an unnamed cluster";

function head(title: string, reports: Report[]): object {
  const time = reports.map(timeOf).sort().at(-1);
  const signature = [...new Set(reports.map(verificationOf))].join("; ");
  return {
    uuid: randomUUID(),
    metadata: { title, "last-modified": time, version: time, "oscal-version": "1.2.1", props: props({ signature }) },
  };
}

function resultOf(report: Report, { frameworksOf }: Rendering): object {
  const time = timeOf(report);
  const observations = rulesOf(report).map((placed) => {
    const answer = answerFor(report, [placed]);
    const open = describeChecks(placed.rule.checks.filter(({ status }) => status !== "Passed"));
    return {
      name: ruleNameOf(placed),
      uuid: randomUUID(),
      title: prose(line(`${placed.rule.id} ${placed.rule.name}`)),
      description: prose(
        [
          answer && describeAnswer(answer),
          open || (placed.rule.checks.length ? "Every check passed." : "The report has no result."),
        ]
          .filter(Boolean)
          .join("\n"),
      ),
      props: props({
        rule: ruleNameOf(placed),
        result: verdictOf(placed.rule),
        severity: placed.rule.severity,
        "answered-by": answer && (answer.replacesScan ? "a person, in place of a scan" : "a person"),
      }),
      methods: [answer ? "EXAMINE" : "TEST"],
      collected: time,
    };
  });
  const nist = frameworksOf?.(report).find(({ id }) => id === "nist");
  const controls = (nist ? standingsOf(report, nist) : []).filter(({ rules }) => rules.length);
  // A scan is evidence towards a control. It can show that one is not satisfied, and never that it is.
  const lacking = controls.filter(({ standing }) => standing === "Not satisfied" || standing === "Not checked");
  const findings = lacking.map(({ id, standing, rules }) => {
    const names = new Set(rules.map(({ name }) => name));
    const related = observations.filter(({ name }) => names.has(name));
    return {
      uuid: randomUUID(),
      title: `${id}: ${standing}`,
      description: prose(rules.map((rule) => `${rule.name}: ${rule.standing}.`).join(" ")),
      target: {
        type: "objective-id",
        "target-id": `${controlId(id)}_obj`,
        // OSCAL has no third state, so what was not checked is not satisfied, for the reason `other`.
        status: { state: "not-satisfied", reason: standing === "Not satisfied" ? "fail" : "other" },
      },
      ...(related.length && { "related-observations": related.map(({ uuid }) => ({ "observation-uuid": uuid })) }),
    };
  });
  const selection = controls.length
    ? { "include-controls": controls.map(({ id }) => ({ "control-id": controlId(id) })) }
    : { description: "No rule of this scan belongs to a control.", "include-all": {} };
  return {
    uuid: randomUUID(),
    title: prose(line(`The scan of ${nameOf(report)}`)),
    description: prose(`Rules: ${describeSummary(countOutcomes(report))}. ${describeUnverified(report) ?? ""}`.trim()),
    start: time,
    props: props({ cluster: nameOf(report), signature: verificationOf(report) }),
    "reviewed-controls": { "control-selections": [selection] },
    observations: observations.map(({ name, ...observation }) => {
      const own = controls
        .filter(({ rules }) => rules.some((rule) => rule.name === name))
        .map(({ id }) => controlId(id));
      return { ...observation, props: [...observation.props, ...props({ controls: own.join(" ") })] };
    }),
    ...(findings.length && { findings }),
  };
}

export function toAssessmentResults(reports: Report[], rendering: Rendering): string {
  const plan = {
    uuid: randomUUID(),
    title: "The assessment plan",
    description: "The rulesets and options that each report names.",
  };
  const document = {
    ...head("Compliance scans", reports),
    "import-ap": { href: `#${plan.uuid}` },
    results: reports.map((report) => resultOf(report, rendering)),
    "back-matter": { resources: [plan] },
  };
  return `${JSON.stringify({ "assessment-results": document })}\n`;
}

const RISK_STATUSES: Record<ActionItem["state"], string> = {
  Open: "open",
  Waived: "deviation-approved",
  "Accepted by default": "open",
  "Not checked": "investigating",
  Closed: "closed",
};

export function toOscalPoam(plans: Plan[]): string {
  const reports = plans.map(({ report }) => report);
  // Thousands of items share a few texts.
  const lineOf = memoized(line);
  const proseOf = memoized(prose);
  const clusterOf = memoized(nameOf);
  const entries = plans.flatMap(({ report, items }) =>
    items.map((item) => {
      const { id, rule, asset, message, state, firstSeen, due, closedOn, isDueMet, owner, waiver, controls, fix } =
        item;
      const title = prose(line(`${rule.id} ${asset}`));
      const description = proseOf(message);
      const risk = {
        uuid: randomUUID(),
        title,
        description,
        statement: proseOf(fix ?? rule.name),
        status: RISK_STATUSES[state],
        deadline: due && `${due}T23:59:59Z`,
      };
      const facts = {
        id,
        cluster: clusterOf(report),
        rule: ruleNameOf(item),
        severity: severityOf(rule),
        controls: controls.join(" "),
        "first-seen": firstSeen,
        state,
        closed: closedOn,
        "due-met": isDueMet,
        owner,
        waiver: waiver?.name,
        "waiver-author": waiver && (waiver.author ?? UNKNOWN_AUTHOR),
        "waiver-expires": waiver?.expires,
      };
      return {
        risk,
        item: {
          uuid: randomUUID(),
          title,
          description,
          props: props(facts, lineOf),
          "related-risks": [{ "risk-uuid": risk.uuid }],
        },
      };
    }),
  );
  // The schema demands one item.
  const blindness = reports.map(describeBlindness).find(Boolean);
  const none = {
    uuid: randomUUID(),
    title: blindness ? "Not checked" : "No open finding",
    description: blindness ?? "No rule that was checked has failed.",
  };
  const document = {
    ...head("Plan of action and milestones", reports),
    "system-id": { id: line(reports.map(nameOf).join(", ")) },
    ...(entries.length && { risks: entries.map(({ risk }) => risk) }),
    "poam-items": entries.length ? entries.map(({ item }) => item) : [none],
  };
  return `${JSON.stringify({ "plan-of-action-and-milestones": document })}\n`;
}
