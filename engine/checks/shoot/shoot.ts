import * as v from "valibot";
import { isTransient } from "../../../kube/api-error.ts";
import { describeRef } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { conformOrThrow } from "../../../lib/input/conform.ts";
import { type Check, check, NoEvidence, reportVerdicts, type Scope, verdictOfError } from "../check.ts";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const gated = { featureGates: v.optional(v.record(v.string(), v.boolean())) };
const component = v.optional(v.object(gated));
const kubelet = v.optional(v.object({ ...gated, protectKernelDefaults: flag, streamingConnectionIdleTimeout: text }));

const shoot = v.object({
  metadata: v.object({
    name: v.string(),
    namespace: v.string(),
    labels: v.optional(v.record(v.string(), v.string()), {}),
  }),
  spec: v.object({
    cloudProfileName: text,
    cloudProfile: v.optional(v.object({ kind: v.optional(v.string(), "CloudProfile"), name: v.string() })),
    extensions: v.optional(
      v.array(v.object({ type: v.string(), disabled: flag, providerConfig: v.optional(v.object({ scope: text })) })),
      [],
    ),
    kubernetes: v.optional(
      v.object({
        version: v.optional(v.string(), ""),
        kubeAPIServer: v.optional(
          v.object({
            ...gated,
            enableAnonymousAuthentication: flag,
            structuredAuthentication: v.optional(v.object({ configMapName: v.string() })),
            admissionPlugins: v.optional(
              v.array(v.object({ name: v.string(), disabled: flag, config: v.optional(v.unknown()) })),
              [],
            ),
          }),
          {},
        ),
        kubeControllerManager: component,
        kubeScheduler: component,
        kubeProxy: component,
        kubelet,
      }),
      {},
    ),
    provider: v.optional(
      v.object({
        workers: v.optional(
          v.array(
            v.object({
              name: v.string(),
              machine: v.optional(v.object({ image: v.optional(v.object({ name: v.string(), version: text })) })),
              kubernetes: v.optional(v.object({ kubelet })),
            }),
          ),
          [],
        ),
        workersSettings: v.optional(v.object({ sshAccess: v.optional(v.object({ enabled: flag })) })),
      }),
      {},
    ),
  }),
});

export type Shoot = v.InferOutput<typeof shoot>;
export type ShootKubelet = v.InferOutput<typeof kubelet>;

export function workersOf({ spec }: Shoot): Shoot["spec"]["provider"]["workers"] {
  if (spec.provider.workers.length === 0) throw new NoEvidence("The shoot has no workers.");
  return spec.provider.workers;
}

export function shootCheck<O = undefined>(
  about: Omit<Check<O>, "run">,
  judge: (shoot: Shoot, scope: Scope<O>) => void | Promise<void>,
): Check {
  return check<O>({
    ...about,
    async run(scope) {
      const ref = { name: String(scope.args.shootName), namespace: String(scope.args.projectNamespace) };
      let found: Shoot;
      try {
        const object = await scope.cluster.get("Shoot", ref);
        if (!object) throw new UserError(`${describeRef("Shoot", ref)} does not exist.`);
        found = conformOrThrow(shoot, object, describeRef("Shoot", ref));
      } catch (error) {
        if (isTransient(error)) throw error;
        return reportVerdicts(scope.report, [verdictOfError(error)], { kind: "Shoot", ...ref });
      }
      await judge(found, scope);
    },
  });
}
