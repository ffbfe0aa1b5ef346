import { CloudEvent, HTTP } from "cloudevents";
import { expect, test } from "vitest";
import { issueCertificate } from "../../lib/certificates.ts";
import { pause } from "../../lib/time.ts";
import { startReceiver } from "../../test/support/receiver.ts";
import { contextFor, reportWith, ruleWith, sealedOf } from "../../test/support/reports.ts";
import { deliver } from "../delivery/send.ts";

const sealed = sealedOf(reportWith([ruleWith("2001", "Failed")]));
const post = (webhook, delivery = {}, retrySeconds = 0) =>
  deliver(contextFor({ webhook }, delivery), sealed, retrySeconds);

test("an error, a cut and a silence are tried again with the same key, until a 2xx", async () => {
  const answers = [
    (response) => response.writeHead(503),
    (response) => response.destroy(),
    () => pause(600),
    (response) => response.writeHead(204),
  ];
  const { url, requests } = await startReceiver((_, response) => answers.shift()(response));
  const details = await post(
    { url: `${url}/in?key=hidden` },
    { credentials: { "X-Api-Key": "k\n" }, timeoutSeconds: 0.3 },
    20,
  );
  expect(details).toEqual({ webhookRef: { url } });
  const seen = requests.map(({ headers, body }) => [
    headers["idempotency-key"],
    headers["x-api-key"],
    body.equals(sealed.bytes),
  ]);
  expect(seen).toEqual(Array(4).fill([sealed.scan.uid, "k", true]));
});

test("a refusal is final, and its body stays out of the message", async () => {
  const { url, requests } = await startReceiver((_, response) =>
    response.writeHead(400, "internal words").write("internal words"),
  );
  const { message } = await post({ url }, {}, 20).catch((error) => error);
  expect([requests.length, message.includes("400"), message.includes("internal")]).toEqual([1, true, false]);
});

test.for([301, 302, 307, 308])("the redirect %d is not followed", async (status) => {
  const elsewhere = await startReceiver();
  const { url } = await startReceiver((_, response) => response.writeHead(status, { location: elsewhere.url }));
  await expect(post({ url })).rejects.toThrow("redirects are not followed");
  expect(elsewhere.requests).toEqual([]);
});

test.for(["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])(
  "the guard knows %s as loopback, for each store",
  async (host) => {
    const { port, requests } = await startReceiver();
    const url = `http://${host}:${port}`;
    const credentials = { username: "u", password: "p", token: "t" };
    const odg = { url, githubApiUrl: url, componentName: "c", componentVersion: "1", artefactName: "a" };
    for (const output of [
      { webhook: { url } },
      { openSearch: { url } },
      { odg },
      { postgresql: { url: `${host}:${port}`, database: "d" } },
    ])
      await expect(deliver(contextFor(output, { networks: [], credentials }), sealed, 0)).rejects.toThrow("not public");
    expect(requests).toEqual([]);
    await post({ url }, { networks: ["127.0.0.0/8", "::1/128"] });
    expect(requests).toHaveLength(1);
  },
);

test("the server's certificate must be from the CA and for the host", async () => {
  const [tls, other] = await Promise.all([issueCertificate(["localhost"], 1), issueCertificate(["localhost"], 1)]);
  const { port, url: byAddress, requests } = await startReceiver(undefined, tls);
  const url = `https://localhost:${port}`;
  for (const ca of [undefined, other.ca])
    await expect(post({ url }, { ca })).rejects.toThrow(/not trusted.*tls.caSecretRef/);
  await expect(post({ url: byAddress }, { ca: tls.ca })).rejects.toThrow("for another host");
  await post({ url }, { ca: tls.ca });
  await deliver(
    {
      ...contextFor({ webhook: { url: "https://localhost:1" } }, { ca: tls.ca }),
      connectTo: { host: "127.0.0.1", port },
    },
    sealed,
    0,
  );
  expect(requests).toHaveLength(2);
});

test.for([{ Authorization: "hunter2\r\nX-Other: 1" }, { Host: "hunter2" }])(
  "the header %j is refused without its value",
  async (credentials) => {
    const { url, requests } = await startReceiver();
    const { message } = await post({ url }, { credentials }).catch((error) => error);
    expect([requests, message.includes(Object.keys(credentials)[0]), message.includes("hunter2")]).toEqual([
      [],
      true,
      false,
    ]);
  },
);

test("the CloudEvents SDK reads the event", async () => {
  const { url, requests } = await startReceiver();
  await post({ url, format: "CloudEvent" });
  const event = HTTP.toEvent({ headers: requests[0].headers, body: `${requests[0].body}` });
  expect(event instanceof CloudEvent && event.validate()).toBe(true);
  expect(event).toMatchObject({
    id: sealed.scan.uid,
    type: "cloud.gardener.diki.report.created",
    data: { time: sealed.report.time },
  });
});
