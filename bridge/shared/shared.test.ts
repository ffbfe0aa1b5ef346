import { createServer } from "node:https";
import { expect, test, vi } from "vitest";
import { connectToShoot } from "../../install/shoot-connection.ts";
import { encodedData, kubeClient, whole } from "../../kube/client.ts";
import { kubeconfigOf } from "../../kube/kubeconfig.ts";
import { tokenBucket } from "../../lib/bucket.ts";
import { issueCertificate } from "../../lib/certificates.ts";
import { listen } from "../../lib/listen.ts";
import { startSeedNetwork } from "../../sandbox/gardener/network.ts";
import { confined, rationed } from "./bounds.ts";

const answering = (chunks) => ({ stream: async () => chunks(), close() {} });
const empty = answering(async function* () {
  yield Buffer.from("{}");
});

test("a shoot's functions reach only its own namespace on the seed", async () => {
  const own = kubeClient(confined(empty, "shoot--a"));
  const reaches = (request) =>
    request.then(
      () => true,
      (error) => !/outside the namespace/.test(error.message),
    );
  const path = (text) => confined(empty, "shoot--a").json({ path: text });
  expect(
    await Promise.all(
      [
        path("/apis/batch/v1/namespaces/shoot--a/jobs/x"),
        own.get("Secret", { name: "x", namespace: "shoot--b" }),
        own.list("Job", {}, whole),
        own.get("Namespace", { name: "shoot--a" }),
        path("/api/v1/namespaces/shoot--a/secrets/../../shoot--b/secrets/x"),
        path("/api/v1/namespaces/shoot--a/secrets/%2e%2e/%2e%2e/shoot--b/secrets/x"),
      ].map(reaches),
    ),
  ).toEqual([true, false, false, false, false, false]);
});

test("one event cannot read without end", async () => {
  let sent = 0;
  const endless = answering(async function* () {
    for (;;) yield Buffer.alloc(2 ** 20, sent++ && 32);
  });
  await expect(rationed(endless).json({ path: "/" })).rejects.toThrow("one event read over 24 MiB");
  expect(sent).toBe(25);
});

test("a bucket lets its burst through, and then its rate", () => {
  let now = 0;
  const bucket = tokenBucket(10, 20, () => now);
  expect([bucket.take(20), bucket.take(5), bucket.isEmpty()]).toEqual([0, 500, true]);
  now = 3_600_000;
  expect([bucket.isEmpty(), bucket.take(30)]).toEqual([false, 1000]);
});

test("a shoot's new CA and token are read when the old ones fail, and not before", async () => {
  const [first, second] = await Promise.all([1, 2].map(() => issueCertificate(["kube-apiserver.a.svc"], 1)));
  let token = "one";
  const server = createServer(first, ({ headers }, response) =>
    response.writeHead(headers.authorization === `Bearer ${token}` ? 200 : 401, { connection: "close" }).end("{}"),
  );
  const network = await startSeedNetwork();
  network.routes.set("kube-apiserver.a.svc:443", await listen(server.unref()));
  vi.stubEnv("HTTPS_PROXY", network.url);
  const url = "https://api.a.invalid";
  let ca = first.ca;
  let reads = 0;
  const kubeconfig = () => kubeconfigOf({ cluster: { server: url, "certificate-authority-data": btoa(ca) }, user: {} });
  const host = { get: async () => ++reads && { data: encodedData({ token, kubeconfig: kubeconfig() }) } };
  const shoot = connectToShoot(host, { namespace: "a", kubeconfigSecret: "generic", tokenSecret: "token" });
  vi.useFakeTimers({ toFake: ["performance"] });
  const readsAfter = async (change) => {
    change();
    vi.advanceTimersByTime(6000);
    await shoot.json({ path: "/" });
    return reads;
  };
  const rotateCa = () => {
    ca = second.ca;
    server.setSecureContext(second);
  };
  const rotateToken = () => {
    token = "two";
  };
  const counts = [];
  for (const change of [() => {}, () => {}, rotateToken, rotateCa]) counts.push(await readsAfter(change));
  vi.useRealTimers();
  network.stop();
  expect(counts).toEqual([2, 2, 4, 6]);
});
