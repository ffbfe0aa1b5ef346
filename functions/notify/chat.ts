import type { ComplianceScan } from "../../crds/compliance-scan.ts";
import { wantsFailures } from "../../install/audience.ts";
import type { Notification } from "../../install/notifications.ts";
import type { Settings } from "../../install/settings.ts";
import { shorten } from "../../lib/errors.ts";
import { lacksComparison, sawLess } from "../../reports/coverage/status.ts";

// The words of a chat message, and each chat's way to keep them mere text. Pure.

export interface ChatMessage {
  title: string;
  lines: string[];
}

export function chatMessage(
  { metadata: { name }, status }: ComplianceScan,
  to: Notification,
  { cluster, reportsUrl }: Settings,
): ChatMessage {
  const news = status?.notifications?.news?.find((one) => one.name === to.name);
  const where = cluster.name ? ` in ${[cluster.project, cluster.name].filter(Boolean).join("/")}` : "";
  const hasFailed = status?.phase === "Failed" && wantsFailures(to);
  const doubt = status && (sawLess(status) ?? (lacksComparison(status) ? (status.changes?.message ?? "") : undefined));
  const namespaces = news?.namespaces ?? to.namespaces?.filter((one) => !one.includes("*")) ?? [];
  // A team may read nothing in the cluster, and gets its part of a report only from the proxy.
  const isForTeam = to.namespaces !== undefined;
  const scope = namespaces.filter((one) => /^[-a-z0-9]+$/.test(one)).map((one) => ` -n ${one}`);
  const commandFor = (flags: string) =>
    isForTeam
      ? reportsUrl && scope.length
        ? [`kubectl diki findings ${name}${flags}${scope.join("")} --reports-url ${reportsUrl}`]
        : []
      : [`kubectl diki findings ${name}${flags}`];
  const first = news?.first.slice(0, 5) ?? [];
  const more = (news?.count ?? 0) - first.length;
  const seeAll = news ? commandFor(` --new --severity ${to.severity.toLowerCase()}`) : [];
  const ending = [...(more > 0 ? [`And ${more} more.`] : []), ...seeAll.map((command) => `See them all: ${command}`)];
  return {
    title: hasFailed
      ? `The compliance scan ${name} failed${where}`
      : news
        ? `${news.count} new compliance finding${news.count === 1 ? "" : "s"}${where}`
        : `The compliance scan ${name}${where} may have new findings`,
    lines: [
      ...(hasFailed
        ? [status.conditions?.[0]?.message ?? "", ...(isForTeam ? [] : [`kubectl describe compliancescan ${name}`])]
        : []),
      ...(doubt === undefined ? [] : [doubt, ...commandFor("")]),
      ...first.flatMap((line, index) => (news?.waive?.[index] ? [line, `Waive: ${news.waive[index]}`] : [line])),
      ...(ending.length ? [ending.join(" ")] : []),
    ].map((line) => shorten(line.replace(/\p{Cc}+/gu, " "), 1000)),
  };
}

/** Slack reads mentions and links only between angle brackets, and nothing at all in plain_text. */
export function forSlack({ title, lines }: ChatMessage): object {
  const escaped = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return {
    text: escaped,
    mrkdwn: false,
    unfurl_links: false,
    blocks: [title, ...lines]
      .filter(Boolean)
      .map((text) => ({ type: "section", text: { type: "plain_text", text, emoji: false } })),
  };
}

/** A TextRun, unlike a TextBlock, is not read as Markdown. A mention would need an entity, and the card has none. */
export function forTeams({ title, lines }: ChatMessage): object {
  const body = [title, ...lines].map((text, index) => ({
    type: "RichTextBlock",
    inlines: [{ type: "TextRun", text, ...(index === 0 && { weight: "Bolder" }) }],
  }));
  const content = { type: "AdaptiveCard", version: "1.2", body };
  return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
}
