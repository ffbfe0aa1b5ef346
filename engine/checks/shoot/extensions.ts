import * as v from "valibot";
import { labelValue } from "../../../kube/label-selector.ts";
import { setting } from "../causes.ts";
import { type Check, reportVerdicts } from "../check.ts";
import { nonEmptyText } from "../control-plane/config-files.ts";
import { failed, type Verdict } from "../verdict.ts";
import { type Shoot, shootCheck } from "./shoot.ts";

function judgeExtension({ metadata, spec }: Shoot, type: string): Verdict {
  const label = labelValue(metadata.labels, `extensions.extensions.gardener.cloud/${type}`);
  if (label === undefined) return failed(`The extension ${type} is not enabled.`, setting("extension", type));
  if (label !== "true")
    return { status: "Warning", message: `The label of the extension ${type} has an unexpected value.` };
  if (spec.extensions.some((one) => one.type === type && one.disabled))
    return { status: "Warning", message: `The extension ${type} is labelled as enabled, and disabled in the spec.` };
  return { status: "Passed", message: `The extension ${type} is enabled.` };
}

export const requiredExtensions: Check = shootCheck(
  {
    fix: "Add the extension to spec.extensions.",
    options: v.strictObject({ extensions: v.optional(v.array(v.strictObject({ type: nonEmptyText }))) }),
  },
  (shoot, { options, report }) => {
    const verdicts = (options?.extensions ?? []).map(({ type }) => judgeExtension(shoot, type));
    reportVerdicts(report, verdicts.length ? verdicts : [{ status: "Passed", message: "No extension is required." }]);
  },
);

const LAKOM = "shoot-lakom-service";
const SCOPES = ["KubeSystemManagedByGardener", "KubeSystem", "Cluster"];

export const verifiedImages: Check = shootCheck(
  {
    fix: `Add ${LAKOM} to spec.extensions, with an allowed scope.`,
    options: v.strictObject({ allowedLakomScopes: v.optional(v.array(v.picklist(SCOPES))) }),
  },
  (shoot, { options, report }) => {
    const verdict = judgeExtension(shoot, LAKOM);
    const scope =
      shoot.spec.extensions.find(({ type }) => type === LAKOM)?.providerConfig?.scope ?? "KubeSystemManagedByGardener";
    const allowed = options?.allowedLakomScopes?.length ? options.allowedLakomScopes : SCOPES;
    reportVerdicts(report, [
      verdict.status === "Passed" && !allowed.includes(scope)
        ? failed(`Lakom's scope ${scope} is not allowed.`, setting("scope", scope))
        : verdict,
    ]);
  },
);
