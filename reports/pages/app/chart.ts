// Failed findings over time, as bars.

import { html } from "hono/html";
import type { Moment } from "./data.ts";
import { counted, type Markup } from "./markup.ts";

export type Bar = Pick<Moment, "time" | "failed" | "high" | "blindness">;

export function chart(scans: Bar[], rulesets?: string): Markup {
  const counting = scans.filter(({ blindness }) => !blindness);
  const most = Math.max(1, ...counting.map(({ failed }) => failed));
  const step = 100 / scans.length;
  const labelEvery = Math.ceil(scans.length / 3);
  const bars = scans.map(({ time, failed, high, blindness }, index) => {
    const middle = (index + 0.5) * step;
    const width = Math.min(step * 0.7, 10);
    const bar = (count: number, name: string) =>
      html`<rect class="${name}" x="${middle - width / 2}%" width="${width}%" y="${150 - (125 * count) / most}" height="${(125 * count) / most}"/>`;
    const isLabelled = (scans.length - 1 - index) % labelEvery === 0;
    // A label that is centred on a bar at the edge would be cut.
    const label = (y: number, text: unknown) =>
      middle > 88 && step < 20
        ? html`<text class="end" x="${middle + width / 2}%" y="${y}">${text}</text>`
        : middle < 12 && step < 20
          ? html`<text class="start" x="${middle - width / 2}%" y="${y}">${text}</text>`
          : html`<text x="${middle}%" y="${y}">${text}</text>`;
    const count = (isLabelled || scans.length < 13) && label(144 - (125 * failed) / most, failed);
    return html`${blindness ? html`${bar(most, "blind")}<text x="${middle}%" y="19">?</text>` : html`${bar(failed, "all")}${bar(high, "high")}${count}`}${isLabelled && label(168, time.slice(0, 10))}`;
  });
  const range = counting.length ? `, from ${counting[0]?.failed} to ${counting.at(-1)?.failed}` : "";
  return html`<figure><svg width="100%" height="175" role="img" aria-label="Failed findings in ${counted(scans.length, "report")}${range}">${bars}</svg>
<figcaption class="soft">Failed findings${rulesets && ` of ${rulesets}`}. The filled part is of high severity.${counting.length < scans.length && " A dashed bar with a question mark is a scan that saw too little to count."}</figcaption></figure>`;
}
