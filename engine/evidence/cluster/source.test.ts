// The engine against an API server that misbehaves.
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../../kube/connection.ts";
import { listen } from "../../../lib/listen.ts";
import { object, pod, resultsOf, scanSource, statusesOf } from "../../../test/support/engine.ts";
import { clusterSource } from "./source.ts";

const page = (items, next) => JSON.stringify({ metadata: { continue: next }, items });
const OFFENDER = page([pod("offender", { securityContext: { privileged: true } })]);
const NODES = Array.from({ length: 40 }, (_, index) =>
  object("Node", `n${index}`, { status: { conditions: [{ type: "Ready", status: "True" }] } }),
);

/** The second page of pods holds the offender. */
async function scanWith(
  id,
  { secondPage = (response) => response.end(OFFENDER), other = () => false, kubeletMs = 500 },
) {
  const load = { now: 0, most: 0, tries: 0 };
  const server = createServer(({ url }, response) => {
    load.most = Math.max(load.most, ++load.now);
    response.on("close", () => load.now--);
    if (other(url, response)) return;
    if (url.includes("continue=")) secondPage(response, load.tries++);
    else if (url.includes("configz")) setTimeout(() => response.end('{"kubeletconfig":{}}'), 5);
    else
      response.end(
        url.startsWith("/api/v1/pods?")
          ? page([pod("clean")], "next")
          : page(url.startsWith("/api/v1/nodes?") ? NODES : []),
      );
  });
  onTestFinished(() => server.close().closeAllConnections());
  const connection = connect(
    { cluster: { server: `http://127.0.0.1:${await listen(server)}` }, user: {} },
    2 * kubeletMs,
  );
  return { report: await scanSource(clusterSource(connection, kubeletMs), { id }), load };
}

const FAULTS = {
  "is forbidden": (response) => response.writeHead(403).end(),
  expires: (response) => response.writeHead(410).end(),
  "is cut off": (response) => response.write(OFFENDER.slice(0, 60), () => response.destroy()),
  "ends early": (response) => response.end(OFFENDER.slice(0, 40)),
  "is no list": (response) => response.end("{}"),
  hangs: () => {},
};

test.for(Object.keys(FAULTS))("a list that %s between pages passes nothing", async (fault) => {
  const { report } = await scanWith("security-hardened-k8s", { secondPage: FAULTS[fault] });
  expect(resultsOf(report, "2001")).toEqual(["Errored PodList"]);
  expect(statusesOf(report, "2004")).toBe("Passed");
});

test.for(["expires", "is cut off"])("a list that %s once is read again", async (fault) => {
  const { report } = await scanWith("security-hardened-k8s", {
    secondPage: (response, tries) => (tries ? response.end(OFFENDER) : FAULTS[fault](response)),
  });
  expect(resultsOf(report, "2001")).toEqual(["Passed Pod ns/clean", "Failed Pod ns/offender (container: main)"]);
});

test("nothing is asked again before Retry-After", async () => {
  let allowedFrom = 0;
  function secondPage(response) {
    allowedFrom ||= Date.now() + 950;
    if (Date.now() < allowedFrom) response.writeHead(429, { "retry-after": "1" }).end();
    else response.end(OFFENDER);
  }
  const { report, load } = await scanWith("security-hardened-k8s", { secondPage });
  expect([statusesOf(report, "2001"), load.tries]).toEqual(["Passed Failed", 2]);
});

test("a kubelet that hangs is Errored, and requests in flight are bounded", async () => {
  const { report, load } = await scanWith("disa-kubernetes-stig", {
    other: (url) => url.includes("/n7/proxy"),
    kubeletMs: 2500,
  });
  expect(resultsOf(report, "242387").filter((result) => !result.startsWith("Passed"))).toEqual(["Errored Node n7"]);
  expect(load.most).toBeLessThanOrEqual(17);
});
