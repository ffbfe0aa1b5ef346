import { styleText } from "node:util";
import type { Status } from "../../reports/schema.ts";

type Style = Parameters<typeof styleText>[0];

export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

const STYLES: Partial<Record<Status, Style>> = { Failed: "red", Errored: "magenta", Warning: "yellow" };

export function styledAs(status: Status, text: string): string {
  return styled(STYLES[status] ?? "cyan", text);
}

/** A name or a justification must not be able to move the cursor. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
