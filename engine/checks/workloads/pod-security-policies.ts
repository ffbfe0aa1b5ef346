import * as v from "valibot";
import { dig } from "../../../lib/input/record.ts";
import { isForbidden } from "../../evidence/passes.ts";
import { setting } from "../causes.ts";
import { type Check, NoEvidence } from "../check.ts";
import { onlyBefore } from "../control-plane/components.ts";
import { checkObjects } from "../shapes.ts";

const withoutRoot = v.object({
  ranges: v.pipe(v.array(v.object({ min: v.pipe(v.number(), v.minValue(1)) })), v.nonEmpty()),
});
const strict = v.object({
  runAsUser: v.object({ rule: v.literal("MustRunAsNonRoot") }),
  supplementalGroups: withoutRoot,
  fsGroup: withoutRoot,
});

export const strictPodSecurityPolicies: Check = {
  fix: "Give each PodSecurityPolicy runAsUser MustRunAsNonRoot, and ranges of supplementalGroups and fsGroup that start above 0.",
  async run(scope) {
    await onlyBefore(scope, 25, "PodSecurityPolicies are gone.");
    const any = await checkObjects(scope, {
      kind: "PodSecurityPolicy",
      causes: ({ spec }) =>
        Object.entries(strict.entries).flatMap(([field, schema]) =>
          v.is(schema, dig(spec, field)) ? [] : [setting(`spec.${field}`)],
        ),
      failed: "The policy allows root as the user or as a group.",
      passed: "The policy allows root neither as the user nor as a group.",
    }).catch((error) =>
      Promise.reject(
        isForbidden(error) ? new NoEvidence("This account may not list podsecuritypolicies.", "forbidden") : error,
      ),
    );
    if (!any)
      scope.report("Failed", "There is no PodSecurityPolicy.", undefined, { facts: [setting("PodSecurityPolicy")] });
  },
};
