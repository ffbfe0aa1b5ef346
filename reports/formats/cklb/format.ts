import { UserError } from "../../../lib/errors.ts";
import type { Report } from "../../schema.ts";
import type { Format, Rendering } from "../format.ts";
import type { Checklist } from "./template.ts";

/** For each format that is made from a checklist. */
export async function checklistFor(report: Report, { template }: Rendering): Promise<Checklist> {
  if (!template)
    throw new UserError(
      "This format needs a template: your blank checklist, or DISA's XCCDF file. Pass it with --template, or as the body of a POST.",
    );
  const [{ filledChecklist }, { readChecklist }] = await Promise.all([import("./fill.ts"), import("./template.ts")]);
  return filledChecklist(report, readChecklist(template.text, template.origin), template.origin);
}

export const cklb: Format = {
  description: "A checklist for STIG Viewer 3 or STIG Manager, filled from `--template`",
  mediaType: "application/json",
  takes: "one",
  render: async ([report], rendering) => `${JSON.stringify(await checklistFor(report, rendering))}\n`,
};
