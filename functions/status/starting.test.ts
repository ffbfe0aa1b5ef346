import { expect, test } from "vitest";
import { testSettings } from "../../test/support/fake-kube.ts";
import { whileStarting } from "./starting.ts";

const forbidden = (cause) => `Error creating: pods "diki-run-1-abcde" is forbidden: ${cause}`;
const byPolicy = (name, message) =>
  forbidden(`ValidatingAdmissionPolicy '${name}' with binding '${name}' denied request: ${message}`);

test.for([
  ["PodRejected", byPolicy("quota-labels", "Add a label.")],
  ["PodRejected", byPolicy("labels", 'pods "a" is forbidden: exceeded quota: a')],
  ["PodRejected", `(combined from similar events): ${byPolicy("quota", "No.")}`],
  ["PodRejected", 'Error creating: admission webhook "quota.example.com" denied the request: exceeded quota: a'],
  ["PodRejected", forbidden('violates PodSecurity "restricted:latest": volume "quota" uses hostPath')],
  ["PodRejected", forbidden("failed quota: compute: must specify limits.cpu for: diki-scan")],
  ["PodRejected", forbidden("maximum memory usage per Container is 64Mi, but limit is 1Gi")],
  ["PodRejected", 'Error creating: Pod "diki-run-1-abcde" is invalid: spec.volumes[0].name: Duplicate value: "quota"'],
  ["PodPending", forbidden("exceeded quota: denied, requested: pods=1, used: pods=1, limited: pods=1")],
  ["PodPending", forbidden("status unknown for quota: new, resources: pods")],
  ["PodPending", forbidden('error looking up service account a/denied: serviceaccount "denied" not found')],
  ["PodPending", 'Error creating: Internal error occurred: failed calling webhook "a.b.c": permission denied'],
])("a Pod that cannot be created gives %s for: %s", ([reason, warning]) => {
  expect(whileStarting({}, undefined, warning, testSettings(), new Date(0)).reason).toBe(reason);
});
