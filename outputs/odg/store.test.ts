import { expect, test } from "vitest";
import { startReceiver } from "../../test/support/receiver.ts";
import { contextFor, reportWith, ruleWith, sealedOf, workloads } from "../../test/support/reports.ts";
import { deliver } from "../delivery/send.ts";

/** Each token is good for three requests, as if it expired. */
async function standIn(loginMethod) {
  const entries = new Map();
  const artefacts = [];
  let uses = 0;
  const { url, requests } = await startReceiver(({ method, url, headers, body }, response) => {
    const { pathname, searchParams: query } = new URL(url, "http://localhost");
    if (pathname === "/auth") {
      if (method !== loginMethod) return response.writeHead(method === "GET" ? 410 : 405);
      const searchParams = method === "GET" ? query : new URLSearchParams(JSON.parse(body));
      uses = 0;
      const isKnown =
        searchParams.get("access_token") === "a&b" && searchParams.get("api_url") === "https://github.invalid/api";
      return response.writeHead(isKnown ? 200 : 401, { "set-cookie": ["other=1", "bearer_token=a.b.c; HttpOnly"] });
    }
    if (headers.authorization !== "Bearer a.b.c" || ++uses > 3) return response.writeHead(401);
    if (requests.length === 3) return response.writeHead(502);
    const sent = JSON.parse(body);
    artefacts.push(...(sent.artefacts ?? []));
    for (const entry of sent.entries ?? [])
      entries[method === "PUT" ? "set" : "delete"](entry.data.rule_id ?? entry.meta.type, entry);
    return response.writeHead(method === "PUT" ? 201 : 204);
  });
  const odg = {
    url,
    githubApiUrl: "https://github.invalid/api",
    componentName: "c",
    componentVersion: "1",
    artefactName: "prod",
  };
  return {
    entries,
    artefacts,
    send: (rules, token = "a&b") =>
      deliver(contextFor({ odg }, { credentials: { token } }), sealedOf(reportWith(rules)), 10),
  };
}

test.for(["GET", "POST"])(
  "after a login by %s, failed rules are filed, and only those that were checked are cleared",
  async (method) => {
    const { entries, artefacts, send } = await standIn(method);
    await send([
      ruleWith("1", "Failed", workloads(1), { severity: "Low" }),
      ruleWith("2", "Failed"),
      ruleWith("3", "Failed"),
      ruleWith("4", "Passed"),
    ]);
    const artefact = {
      component_name: "c",
      component_version: "1",
      artefact_kind: "runtime",
      artefact: { artefact_name: "prod", artefact_version: "diki", artefact_type: "dikiReport" },
    };
    expect(entries.get("1").meta).not.toHaveProperty("last_update");
    expect(entries.get("1")).toMatchObject({
      artefact,
      meta: { type: "finding/diki", datasource: "diki" },
      discovery_date: "2027-01-01",
      data: {
        severity: "MEDIUM",
        provider_id: "managedk8s",
        ruleset_version: "v0.1.0",
        checks: [{ message: "Why.", targets: workloads(1) }],
      },
    });
    expect(artefacts).toEqual([artefact]);
    const checks = ["Passed", "Skipped"].map((status) => ({ status, message: "" }));
    await send([ruleWith("1", "Passed", [], { checks }), ruleWith("2", "Errored"), ruleWith("3", "Skipped")]);
    expect([...entries.keys()]).toEqual(["meta/artefact_scan_info", "2", "3"]);
    expect(entries.get("2").data.checks).toEqual([{ message: "Could not be checked: Why.", targets: [] }]);
  },
);

test.for(["GET", "POST"])("a wrong token in a %s is named as the cause, and not shown", async (method) => {
  const { message } = await (await standIn(method)).send([], "hunter2").catch((error) => error);
  expect(message).toMatch(
    /^The login to [\d.:]+ was answered with 401: the password or token is wrong\. Check the credentials\.$/,
  );
});
