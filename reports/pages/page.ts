// One file that works offline. Its policy allows only its own style and script, so it can load nothing.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { html, raw } from "hono/html";
import { packagePath } from "../../lib/package.ts";
import type { App, Markup } from "./app/markup.ts";
import { STYLE } from "./style.ts";

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The build bundles each from `browser`. */
const scriptNamed = (name: "page" | "page-copy") => readFileSync(packagePath("dist", `${name}.js`), "utf8");

export function page(title: string, body: Markup, script = ""): string {
  return `${html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(script)}">
<title>${title}</title>
<style>${raw(STYLE)}</style>
</head>
<body>${body}<script>${raw(script)}</script></body>
</html>`}\n`;
}

/** A page whose only script is that of its Copy buttons. */
export function pageWithCommands(title: string, body: Markup): string {
  return page(title, body, scriptNamed("page-copy"));
}

/** The first view is written out, and the script takes over from there. */
export function appPage(title: string, facts: string[], data: object, app: App): string {
  const { markup, summary } = app.view({});
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const body = html`<header><h1>${title}</h1>${facts.map((line) => html`<p class="soft">${line}</p>`)}</header>
<main><form role="search" hidden><button type="button" id="unfold" aria-expanded="false">Filters</button>${app.form()}<button type="button" id="save">Save as CSV</button><label id="print"><input type="checkbox" name="print" value="all"> Print every finding, which is slow</label></form><output class="soft">${summary}</output>
<div id="view" tabindex="-1">${markup}</div><noscript>${app.plain()}</noscript></main>
<script type="application/json" id="data">${raw(json)}</script>`;
  return page(title, body, scriptNamed("page"));
}

export function shownTime(time: string | number | undefined): string {
  const date = new Date(time || Number.NaN);
  return date.getTime() ? `${date.toISOString().slice(0, 16).replace("T", " ")} UTC` : "unknown time";
}
