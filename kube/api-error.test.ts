import { expect, test } from "vitest";
import { statusOfAnswer } from "./api-error.ts";

const WEBHOOK = 'admission webhook "jobs.example.com" denied the request: no Jobs';
const POLICY = `jobs.batch "a" is forbidden: ValidatingAdmissionPolicy 'p' with binding 'b' denied request: no Jobs`;

test.each([
  [409, WEBHOOK, 403],
  [429, WEBHOOK, 403],
  [413, POLICY, 403],
  [401, POLICY, 403],
  [422, POLICY, 422],
  [500, WEBHOOK, 500],
  [429, "Too many requests, please try again later.", 429],
  [409, `jobs.batch "a" already exists: ${WEBHOOK}`, 409],
])("%i %s counts as %i", (status, answer, expected) => {
  expect(statusOfAnswer(status, answer)).toBe(expected);
});
