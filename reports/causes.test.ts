import { expect, test } from "vitest";
import { reportWith, ruleWith } from "../test/support/reports.ts";
import { annexOf } from "./annex.ts";
import { withoutRestated } from "./causes.ts";
import { findingsOf } from "./findings.ts";

test.for([
  ["Low", "Failed", ["fresh"]],
  ["High", "Failed", ["fresh", "known"]],
  ["Low", "Accepted", ["fresh", "known"]],
])("from %s up, an added ruleset's news beside a cause that was %s are %j", ([severity, status, expected]) => {
  const container = (name) => ({ kind: "Deployment", namespace: "shop", name, container: "app" });
  const earlier = reportWith([ruleWith("PSS-B003", status, [container("known")], { severity: "Medium" })]);
  const added = reportWith([ruleWith("KH-701", "Failed", [container("fresh"), container("known")])]);
  const news = withoutRestated([...findingsOf(added)], annexOf(added), earlier, severity);
  expect(news.map(({ target }) => target.name)).toEqual(expected);
});
