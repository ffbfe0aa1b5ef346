import { expect, test } from "vitest";
import { operatorSources } from "../../bridge/sources/operator.ts";
import { isDue } from "../../bridge/sources/source.ts";
import { encodedData } from "../../kube/client.ts";
import { fakeKube, runtimeOn, testSettings } from "../../test/support/fake-kube.ts";
import { startReceiver } from "../../test/support/receiver.ts";
import { toMessage } from "../runtime/event.ts";
import { notifier } from "./index.ts";

test("each subscriber to a waiver's end has its own row", async () => {
  const answers = { first: 200, gone: 410, down: 503, last: 200 };
  const { url, requests } = await startReceiver((request, response) =>
    response.writeHead(answers[request.url.slice(1)]),
  );
  const kube = fakeKube();
  for (const name of Object.keys(answers))
    await kube.create("Secret", {
      metadata: { name, namespace: "host" },
      data: encodedData({ url: `${url}/${name}` }),
    });
  const settings = testSettings({
    notifications: Object.keys(answers).map((name) => ({ name, type: "CloudEvents", urlSecretRef: { name } })),
  });
  const spec = { rules: ["2001"], targets: [{ kind: "*" }], justification: "Soon.", expires: "2027-01-10" };
  const waiver = await kube.create("ComplianceWaiver", { metadata: { name: "ending" }, spec });
  const source = operatorSources(settings).find(({ kind }) => kind === "ComplianceWaiver");

  /** Sends what the bridge would send at that time. */
  async function at(time) {
    const runtime = runtimeOn(kube, { settings, now: () => new Date(time) });
    // One event plans the announcement, and the next makes it.
    for (let round = 0; round < 2; round++) {
      const { wakeUps } = source.observe(await kube.get("ComplianceWaiver", waiver.metadata));
      for (const { event } of wakeUps.filter((one) => isDue(one, Date.parse(time)))) {
        const request = new Request("http://localhost/", { method: "POST", ...toMessage(event, "/test") });
        expect((await notifier.fetch(request, runtime)).status).toBe(202);
      }
    }
    return requests
      .splice(0)
      .map((one) => one.url)
      .sort();
  }
  expect(await at("2027-01-01T00:00:00Z")).toEqual(["/down", "/first", "/gone", "/last"]);
  expect(await at("2027-01-01T00:00:05Z")).toEqual([]);
  answers.down = 200;
  expect([await at("2027-01-01T00:01:00Z"), await at("2027-01-02T00:00:00Z")]).toEqual([["/down"], []]);
});
