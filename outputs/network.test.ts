// Proxies, certificates and Retry-After, which all outputs share.

import { afterEach, expect, test, vi } from "vitest";
import { chainFor } from "../test/support/authorities.ts";
import { fakeKube } from "../test/support/fake-kube.ts";
import { startReceiver } from "../test/support/receiver.ts";
import { contextFor, reportWith, sealedOf } from "../test/support/reports.ts";
import { startTunnelProxy } from "../test/support/tunnel-proxy.ts";
import { readAccess } from "./credentials.ts";
import { deliveriesJson, parseDeliveries } from "./delivery/delivery.ts";
import { deliver } from "./delivery/send.ts";

// Every name is loopback here.
vi.mock("node:dns", () => ({ lookup: (_, __, done) => done(null, [{ address: "127.0.0.1", family: 4 }]) }));
afterEach(() => vi.unstubAllEnvs());

const send = (output, delivery, seconds = 0) =>
  deliver(contextFor(output, delivery), sealedOf(reportWith([])), seconds);

test("a proxy is asked for the address that the guard has checked", async () => {
  const chain = await chainFor("archive.invalid");
  const { port, requests } = await startReceiver(undefined, chain);
  const proxy = await startTunnelProxy(port);
  const strict = await startTunnelProxy(port, "403 Forbidden");
  const url = "https://archive.invalid:1";
  const ca = chain.middle;
  vi.stubEnv("NO_PROXY", "other.invalid");
  vi.stubEnv("HTTPS_PROXY", proxy.host);
  for (const output of [{ webhook: { url } }, { openSearch: { url } }])
    await expect(send(output, { ca, networks: [] })).rejects.toThrow("not public");
  await send({ webhook: { url } }, { ca });
  await expect(send({ openSearch: { url } }, { ca })).rejects.toThrow("does not answer like OpenSearch");
  expect([[...new Set(proxy.asked)], requests[0].headers.host]).toEqual([["127.0.0.1:1"], "archive.invalid:1"]);
  vi.stubEnv("HTTPS_PROXY", strict.host);
  await expect(send({ webhook: { url } }, { ca })).rejects.toThrow("the proxy answered 403");
});

test("a large bundle of CAs, another server name and a client certificate are used", async () => {
  const server = await chainFor("db.invalid");
  const client = await chainFor("me");
  const kube = fakeKube();
  const { url, requests } = await startReceiver(undefined, {
    ...server,
    ca: client.root + client.middle,
    requestCert: true,
  });
  const ref = (name) => ({ name, namespace: "a" });
  await kube.create("Secret", {
    metadata: ref("ca"),
    data: { "ca.crt": btoa(client.root.repeat(400) + server.middle) },
  });
  await kube.create("Secret", {
    metadata: ref("me"),
    data: { "tls.crt": btoa(client.cert), "tls.key": btoa(client.key) },
  });
  const tls = { caSecretRef: ref("ca"), serverName: "db.invalid", clientCertSecretRef: ref("me") };
  const { output } = contextFor({ webhook: { url, tls } }).delivery;
  const access = await readAccess(kube, output);
  expect(access.ca.length).toBeGreaterThan(180_000);
  await expect(send(output, { ca: access.ca })).rejects.toThrow();
  await send(output, access);
  expect(requests).toHaveLength(1);
  const six = parseDeliveries(deliveriesJson(Array(6).fill(contextFor(output, access).delivery)));
  expect([six[0].problem, six[5].problem]).toEqual([expect.stringContaining("900 KiB together"), undefined]);
});

test("Retry-After is waited for, and one beyond the window ends the tries", async () => {
  const waits = ["1", "3600"];
  const times = [];
  const { url } = await startReceiver((_, response) => {
    times.push(performance.now());
    response.writeHead(429, { "retry-after": waits.shift() });
  });
  await expect(send({ webhook: { url } }, {}, 60)).rejects.toThrow("429");
  expect([times.length, times[1] - times[0] > 990]).toEqual([2, true]);
});
