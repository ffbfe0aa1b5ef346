import { AUTHOR_ANNOTATION, STAMPED_RESOURCES } from "./author.ts";
import { GROUP, INTERNAL_LABELS, internalNote, type KubeObject } from "./fields.ts";
import { SCHEDULE_UID_LABEL } from "./scheduled-scan.ts";

export const WEBHOOK_NAME: string = `validation.${GROUP}`;
export const WEBHOOK_KINDS: readonly ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"] = [
  "ValidatingWebhookConfiguration",
  "MutatingWebhookConfiguration",
];

/** The scan that the operator applies as a dry run, to see whether the API server reaches the webhook. */
export const TRIAL_SCAN: string = "diki-webhook-trial";

/** The end of the mutating webhook's path. */
export const STAMP_PATH: string = "stamp";

export function stampUrl(url: string): string {
  return `${url.replace(/\/$/, "")}/${STAMP_PATH}`;
}

const rule = (resources: string[], operations: string[]) => ({
  apiGroups: [GROUP],
  apiVersions: ["*"],
  operations,
  resources,
});

type ClientConfig = { url?: string; service?: object };

function configuration(kind: string, purpose: string, webhook: object): KubeObject & { webhooks: object[] } {
  return {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind,
    metadata: { name: WEBHOOK_NAME, labels: INTERNAL_LABELS, annotations: internalNote(purpose) },
    // The functions and the policies check again, so nothing needs to wait for a webhook.
    webhooks: [
      {
        name: WEBHOOK_NAME,
        admissionReviewVersions: ["v1"],
        sideEffects: "None",
        failurePolicy: "Ignore",
        timeoutSeconds: 3,
        ...webhook,
      },
    ],
  };
}

/** The operator adds the `caBundle`. */
export function webhookConfigurations({ url, service }: ClientConfig): (KubeObject & { webhooks: object[] })[] {
  return [
    configuration(WEBHOOK_KINDS[0], "refuses scans, schedules, waivers and attestations that cannot work.", {
      clientConfig: { url, service },
      rules: [
        rule(["compliancescans"], ["CREATE"]),
        rule(["scheduledcompliancescans", "compliancewaivers", "complianceattestations"], ["CREATE", "UPDATE"]),
      ],
      // A schedule's scan that cannot run must show in its history, as Failed.
      objectSelector: { matchExpressions: [{ key: SCHEDULE_UID_LABEL, operator: "DoesNotExist" }] },
    }),
    configuration(WEBHOOK_KINDS[1], "writes who created a resource, or last changed its spec.", {
      clientConfig: url ? { url: stampUrl(url) } : { service: { ...service, path: `/${STAMP_PATH}` } },
      rules: [rule(STAMPED_RESOURCES, ["CREATE", "UPDATE"])],
      matchConditions: [
        {
          name: "may-change",
          expression: `oldObject == null || object.spec != oldObject.spec || ${["object", "oldObject"].map((one) => `${one}.metadata.?annotations[?'${AUTHOR_ANNOTATION}']`).join(" != ")}`,
        },
      ],
    }),
  ];
}
