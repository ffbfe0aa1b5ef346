import { X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { issueCertificate } from "../lib/certificates.ts";
import { fakeKube } from "../test/support/fake-kube.ts";
import { currentFiles, ensureTrust } from "./webhook-certificate.ts";

test("a certificate is renewed a month before its end, and the former one stays trusted", async () => {
  const kube = fakeKube();
  const configuration = await kube.create("ValidatingWebhookConfiguration", {
    metadata: { name: "hook" },
    webhooks: [{ clientConfig: {} }],
  });
  const site = {
    host: kube,
    scanned: kube,
    secret: { name: "tls" },
    configuration: "hook",
    hosts: ["hook.svc"],
    issue: issueCertificate,
  };
  const onDay = async (day) =>
    (await ensureTrust(site, () => currentFiles(site, new Date(Date.UTC(2027, 0, day))))).files["tls.crt"];
  const first = await onDay(1);
  const same = await onDay(60);
  const second = await onDay(62);
  const third = await onDay(125);
  expect(same).toBe(first);
  const { webhooks } = await kube.get("ValidatingWebhookConfiguration", configuration.metadata);
  const authorities = atob(webhooks[0].clientConfig.caBundle)
    .split(/(?=-----BEGIN)/)
    .map((pem) => new X509Certificate(pem));
  const isTrusted = (pem) => authorities.some(({ publicKey }) => new X509Certificate(pem).verify(publicKey));
  expect([first, second, third].map(isTrusted)).toEqual([false, true, true]);
});
