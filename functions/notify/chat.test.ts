import { expect, test } from "vitest";
import { audienceOf } from "../../install/audience.ts";
import { chatMessage, forSlack, forTeams } from "./chat.ts";

test("users' text reaches a chat only where it is not interpreted", () => {
  const hostile = "<!channel> <at>all</at> [x](http://example.com)";
  const scan = {
    metadata: { name: "s" },
    status: { phase: "Completed", notifications: { news: [{ name: "n", count: 7, first: [hostile] }] } },
  };
  const message = chatMessage(
    scan,
    { name: "n", severity: "High", namespaces: ["shop"] },
    { cluster: { name: "<!here>" }, reportsUrl: "https://reports.example.com" },
  );
  expect(message.lines).toEqual([
    hostile,
    "And 6 more. See them all: kubectl diki findings s --new --severity high -n shop --reports-url https://reports.example.com",
  ]);
  const { text, blocks } = forSlack(message);
  expect([text, new Set(blocks.map((block) => block.text.type))]).toEqual([
    "7 new compliance findings in &lt;!here&gt;",
    new Set(["plain_text"]),
  ]);
  expect(forTeams(message).attachments[0].content.body[1]).toEqual({
    type: "RichTextBlock",
    inlines: [{ type: "TextRun", text: hostile }],
  });
});

test.for([
  [{ phase: "Completed", changes: { since: "a", new: 0 } }, []],
  [{ phase: "Completed", changes: { message: "The first." } }, []],
  [{ phase: "Completed", changes: { since: "a", message: "Unreadable." } }, ["all"]],
  [{ phase: "Completed", notifications: { news: [{ name: "shop" }] } }, ["shop"]],
  [{ phase: "Failed" }, ["all"]],
])("of %j, %j are told", ([status, told]) => {
  expect(
    audienceOf(status, {
      notifications: [
        { name: "all", type: "Slack" },
        { name: "shop", type: "Teams", namespaces: ["shop"] },
      ],
    }),
  ).toEqual(told);
});
