import { UserError } from "../../lib/errors.ts";
import type { Report } from "../schema.ts";
import { ckl } from "./ckl/format.ts";
import { cklb } from "./cklb/format.ts";
import { controls } from "./controls/format.ts";
import { csv } from "./csv/format.ts";
import type { Format, Rendering } from "./format.ts";
import { html } from "./html/format.ts";
import { json } from "./json/format.ts";
import { junit } from "./junit/format.ts";
import { markdown } from "./markdown/format.ts";
import { oscal } from "./oscal/format.ts";
import { oscalPoam } from "./oscal-poam/format.ts";
import { poam } from "./poam/format.ts";
import { sarif } from "./sarif/format.ts";
import { sarifGithub } from "./sarif-github/format.ts";
import { xccdf } from "./xccdf/format.ts";

export const FORMATS: Record<string, Format> = {
  html,
  cklb,
  ckl,
  xccdf,
  csv,
  sarif,
  "sarif-github": sarifGithub,
  junit,
  markdown,
  poam,
  oscal,
  "oscal-poam": oscalPoam,
  controls,
  json,
};

export function formatNamed(name: string): Format {
  const format = Object.hasOwn(FORMATS, name) && FORMATS[name];
  if (format) return format;
  throw new UserError(`The format must be one of ${Object.keys(FORMATS).join(", ")}.`);
}

export async function render(name: string, reports: Report[], rendering: Rendering): Promise<string> {
  const format = formatNamed(name);
  const [first, ...others] = reports;
  if (
    !first ||
    reports.some(({ providers }) => providers.every(({ rulesets }) => rulesets.every(({ rules }) => !rules.length)))
  )
    throw new UserError("A report has no rule at all, and would look clean. Check the scan that wrote it.");
  if (format.takes === "one" && others.length)
    throw new UserError(`The format ${name} takes one report. For several clusters, use "report fleet".`);
  return format.render([first, ...others], rendering);
}
