import { createServer } from "node:https";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { issueCertificate } from "../../../lib/certificates.ts";
import { listen } from "../../../lib/listen.ts";
import { annexOf } from "../../../reports/annex.ts";
import { describeUnverified } from "../../../reports/coverage/unverified.ts";
import { toAssessmentResults } from "../../../reports/formats/oscal/oscal.ts";
import { toSarif } from "../../../reports/formats/sarif/sarif.ts";
import { memorySource, resultsOf, scanSource } from "../../../test/support/engine.ts";
import { KNOWLEDGE } from "../../frameworks/frameworks.ts";
import { directKubelets, kubeletUrlOf } from "./kubelets.ts";

test.for([
  ["InternalIP", "10.0.0.7", "https://10.0.0.7:10250/configz"],
  ["InternalIP", "fd00::7", "https://[fd00::7]:10250/configz"],
  ["InternalIP", "169.254.169.254", undefined],
  ["InternalIP", "example.com/x?", undefined],
  ["ExternalIP", "10.0.0.7", undefined],
])("a node whose %s is %s is asked at %s", ([type, address, url]) => {
  expect(kubeletUrlOf({ status: { addresses: [{ type, address }] } })).toBe(url);
});

describe("a kubelet that is asked directly", () => {
  async function cluster({ names = ["127.0.0.1"], isSigned = true, status = 200, isDown = false, days = 1 } = {}) {
    const tls = await issueCertificate(names, days);
    const { ca } = isSigned ? tls : await issueCertificate(names, 1);
    const seen = [];
    const server = createServer({ cert: tls.cert, key: tls.key }, ({ headers }, response) => {
      seen.push(headers.authorization);
      response.writeHead(status).end('{"kubeletconfig":{"readOnlyPort":0}}');
    });
    if (isDown) server.on("connection", (socket) => socket.destroy());
    const Port = await listen(server);
    onTestFinished(() => void server.close());
    const lifetimes = [];
    const connection = {
      access: { cluster: { "certificate-authority-data": btoa(ca) } },
      json: async ({ body }) => ({ status: { token: `token-${lifetimes.push(body.spec.expirationSeconds)}` } }),
    };
    const node = {
      kind: "Node",
      metadata: { name: "worker" },
      status: {
        conditions: [{ type: "Ready", status: "True" }],
        addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
        daemonEndpoints: { kubeletEndpoint: { Port } },
      },
    };
    return { seen, lifetimes, node, kubelets: directKubelets(connection, { name: "kubelet", namespace: "ns" }) };
  }

  test.for([
    ["is signed for its address", {}, { result: "Passed", requests: 1 }],
    ["is signed for its node", { names: ["worker"] }, { result: "Passed", requests: 1 }],
    ["has another CA", { isSigned: false }, { result: "Passed", requests: 1, unverified: ["worker"] }],
    ["has expired", { days: -0.01 }, { result: "Passed", requests: 1, unverified: ["worker"] }],
    ["is signed for another node", { names: ["other"] }, { result: "Skipped", requests: 0, gaps: ["unreachable"] }],
    ["is cut off", { isDown: true }, { result: "Skipped", requests: 0, gaps: ["unreachable"] }],
    ["refuses the right", { status: 403 }, { result: "Skipped", requests: 1, gaps: ["forbidden"] }],
    ["takes no tokens", { status: 401 }, { result: "Skipped", requests: 1, gaps: ["forbidden"] }],
  ])("and %s", async ([, terms, { result, requests, gaps, unverified }]) => {
    const { seen, node, kubelets } = await cluster(terms);
    const report = await scanSource(memorySource([node], kubelets), { id: "disa-kubernetes-stig" });
    const { coverage, unverifiedKubelets } = annexOf(report);
    expect(resultsOf(report, "242387")).toEqual([`${result} Node worker`]);
    expect(coverage.rules["managedk8s disa-kubernetes-stig 242387"]).toMatchObject({ gaps, loss: gaps && "rule" });
    expect([seen.length, unverifiedKubelets]).toEqual([requests, unverified]);
    expect(describeUnverified(report)).toEqual(unverified && expect.stringMatching(/not be verified .* on worker\.$/));
    for (const text of [toSarif([report], KNOWLEDGE).text, toAssessmentResults([report], KNOWLEDGE)])
      expect(/not be verified .* on worker/.test(text)).toBe(Boolean(unverified));
  });

  test("gets a token of ten minutes, which is renewed after five", async () => {
    const { seen, lifetimes, node, kubelets } = await cluster();
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    for (const seconds of [0, 299, 1, 299]) {
      vi.advanceTimersByTime(seconds * 1000);
      await kubelets.configz(node);
    }
    expect(seen).toEqual(["Bearer token-1", "Bearer token-1", "Bearer token-2", "Bearer token-2"]);
    expect(lifetimes).toEqual([600, 600]);
  });
});
