import { pause, until } from "../../lib/time.ts";
import { deliver } from "../../outputs/delivery/send.ts";
import { startPgBouncer } from "../support/pgbouncer.ts";

// Every output, on real PostgreSQL and OpenSearch.

import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { subjectOf } from "../../kube/scan-objects.ts";
import { issueCertificate } from "../../lib/certificates.ts";
import { sha256 } from "../../lib/digest.ts";
import { openStore } from "../../outputs/types.ts";
import { findingsOf } from "../../reports/findings.ts";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { startStores } from "../../sandbox/stores/stores.ts";
import { cli, folderWith } from "../support/cli.ts";
import { blocksOf } from "../support/docs.ts";
import { installPolicyCrds } from "../support/policy-crds.ts";
import { faultyProxy } from "../support/proxy.ts";
import { startReceiver } from "../support/receiver.ts";
import { contextFor, reportWith, ruleWith, sealedOf, workloads } from "../support/reports.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, finished, HARDENED, outcomeOf, reportOf, resource, runScan, scanWhen } from "../support/scans.ts";

const sandbox = useSite(async (site) => {
  const [cluster, stores] = await Promise.all([
    startSandbox(site, { values: [{ settings: { outputRetrySeconds: 4 } }] }),
    startStores(site),
  ]);
  await cluster.apply(...stores.objects);
  await installPolicyCrds(cluster, "openreports.io");
  const receiver = await startReceiver(
    ({ url }, response) => url === "/refuses" && response.writeHead(400).write("internal words"),
    stores.tls,
  );
  return { ...cluster, ...stores, receiver };
});
const diki = (...args) => cli([...args, "--kubeconfig", sandbox.kubeconfig]);
const ref = (name, namespace = "kube-system") => ({ name, namespace });
const secret = (metadata, stringData) => ({ apiVersion: "v1", kind: "Secret", metadata, stringData });
const output = (name, spec) => resource("ReportOutput", name, { output: spec });
const trusted = { caSecretRef: ref("postgresql-ca") };
const scanTo = (name, ...outputs) =>
  runScan(sandbox, name, { ...HARDENED, outputs: outputs.map((one) => (one.name ? one : { name: one })) });
const search = async (path, body, method = "POST") =>
  (
    await fetch(sandbox.openSearch.plainUrl + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    })
  ).json();

const STORES = {
  postgres: {
    spec: (port, table) => ({ postgresql: { url: `127.0.0.1:${port}`, database: "diki_reports", table, tls: {} } }),
    async counts({ uid }, table = "compliance_reports") {
      const sql = `SELECT (SELECT count(*) FROM ${table} WHERE id = $1) a, (SELECT count(*) FROM ${table}_findings WHERE report_id = $1) b`;
      return Object.values((await sandbox.postgres.query(sql, [uid]))[0]).map(Number);
    },
  },
  openSearch: {
    spec: (port, index) => ({ openSearch: { url: `https://127.0.0.1:${port}`, index } }),
    counts: ({ uid }, index = "diki-compliance-reports") =>
      Promise.all(
        [index, `${index}-findings`].map(
          async (one) => (await search(`/${one}/_count`, { query: { term: { "scan.uid": uid } } })).count,
        ),
      ),
  },
};

describe("through a scan", () => {
  test("the GEP's four outputs get one report, and a restart sends nothing again", async () => {
    const url = `${sandbox.receiver.url}/v1/reports`;
    await sandbox.apply(
      secret(ref("headers"), { Authorization: "Bearer hunter2\n" }),
      secret(ref("postgresql-credentials"), {
        username: "diki\r\n",
        password: `${sandbox.postgres.credentials.password}\n`,
      }),
      output("maps", { configMap: {} }),
      output("hook", { webhook: { url, credentialsRef: ref("headers"), tls: trusted } }),
    );
    const scan = await scanTo("four", "maps", "postgresql", "opensearch", "hook");
    const { uid } = scan.metadata;
    expect(scan.status.outputs).toEqual(
      Object.entries({
        maps: { configMapRef: ref(`compliance-scan-report-${uid}`) },
        postgresql: {
          postgresRef: {
            url: `127.0.0.1:${sandbox.postgres.port}`,
            database: "diki_reports",
            table: "compliance_reports",
            recordId: uid,
          },
        },
        opensearch: {
          openSearchRef: {
            url: `https://127.0.0.1:${sandbox.openSearch.port}`,
            index: "diki-compliance-reports",
            documentId: uid,
          },
        },
        hook: { webhookRef: { url: sandbox.receiver.url } },
      }).map(([outputName, details]) => ({ outputName, phase: "Completed", details })),
    );
    for (const name of ["maps", "postgresql", "opensearch"])
      expect(sha256((await diki("report", "get", "four", "--from", name)).stdout)).toBe(scan.status.report.sha256);
    await sandbox.upgrade({ settings: { outputRetrySeconds: 3 } });
    await runScan(sandbox, "after-restart");
    expect(sandbox.receiver.requests.map(({ headers, body }) => [headers.authorization, sha256(body)])).toEqual([
      ["Bearer hunter2", scan.status.report.sha256],
    ]);
    const findings = [...findingsOf(await reportOf(sandbox, scan))].length;
    for (const { counts } of Object.values(STORES)) expect(await counts(scan.metadata)).toEqual([1, findings]);
  });

  test("an output without a CA of its own trusts the install's CA bundle", async () => {
    const { url } = await startReceiver(undefined, sandbox.tls);
    await sandbox.apply(output("bundled", { webhook: { url } }));
    const tested = (env) => cli(["output", "test", "bundled", "--kubeconfig", sandbox.kubeconfig], { env });
    const bundle = folderWith({ "ca.crt": sandbox.tls.ca })("ca.crt");
    expect([(await tested({})).code, (await tested({ NODE_EXTRA_CA_CERTS: bundle })).code]).toEqual([1, 0]);
  });

  test("the manual's queries find the failing workload", async () => {
    const queries = blocksOf("docs/reference/report-output.md", "sql");
    const searches = blocksOf("docs/reference/report-output.md", "http").map((block) =>
      block.match(/^POST (\S+)\n([\s\S]*)/),
    );
    const answers = await Promise.all([
      ...queries.map((sql) => sandbox.postgres.query(sql)),
      ...searches.map(([, path, body]) => search(path, JSON.parse(body))),
    ]);
    expect(answers.map((answer) => JSON.stringify(answer))).toEqual(
      [/sandbox.*"failed":"\d/, /log-shipper/, /2001/, /log-shipper/].map((one) => expect.stringMatching(one)),
    );
  });

  test("the fleet view reads from PostgreSQL", async () => {
    const { stdout } = await diki("report", "fleet", "--from-output", "postgresql", "--format", "csv");
    expect(stdout).toMatch(/^cluster,.*k8s\/2001,.*\r\nsandbox,[-\w]+,current,[^,]+,Failed,Failed,.*\r\n$/);
  });

  test("each mistake is named, the report is kept, and nothing secret shows", async () => {
    const pg = (changes) => ({
      postgresql: {
        url: `127.0.0.1:${sandbox.postgres.port}`,
        database: "diki_reports",
        credentialsRef: ref("postgresql-credentials"),
        tls: trusted,
        ...changes,
      },
    });
    const os = (changes) => ({
      openSearch: {
        url: `https://127.0.0.1:${sandbox.openSearch.port}`,
        credentialsRef: ref("opensearch-credentials"),
        tls: trusted,
        ...changes,
      },
    });
    const wrong = { credentialsRef: ref("wrong") };
    const otherCa = { tls: { caSecretRef: ref("other-ca") } };
    const mistakes = [
      [pg(wrong), /password is wrong/],
      [os(wrong), /password or token is wrong/],
      [pg(otherCa), /not trusted/],
      [os(otherCa), /not trusted/],
      [pg({ url: "127.0.0.1:1" }), /refuses the connection/],
      [os({ url: "https://127.0.0.1:1" }), /refuses the connection/],
      [pg({ table: "taken" }), /taken_findings is not in this product's format/],
      [pg({ table: "absent.reports" }), /schema .* does not exist/],
      [pg({ database: "absent" }), /database absent does not exist/],
      [pg({ tls: undefined }), /may not connect from here without TLS/],
      [os({ index: "taken" }), /index taken maps the same fields/],
      [pg({ credentialsRef: ref("headers") }), /has no key "username"/],
      [os({ credentialsRef: ref("absent") }), /Secret kube-system\/absent does not exist/],
      [os({ tls: { caSecretRef: ref("wrong") } }), /no PEM certificate under the key "ca.crt"/],
      [{ policyReport: { api: "wgpolicyk8s.io" } }, /CRD of ClusterPolicyReport in wgpolicyk8s.io is not installed/],
      [
        { webhook: { url: `${sandbox.receiver.url}/refuses`, credentialsRef: ref("headers"), tls: trusted } },
        /answered with 400/,
      ],
      [
        {
          webhook: {
            url: sandbox.receiver.url,
            tls: trusted,
            serviceAccountToken: { audience: "https://kubernetes.default.svc" },
          },
        },
        /an API server's/,
      ],
    ];
    await sandbox.postgres.query("CREATE TABLE taken (note text)");
    await search("/taken", { mappings: { properties: { scan: { type: "long" } } } }, "PUT");
    await sandbox.apply(
      secret(ref("wrong"), { username: "diki", password: "hunter2" }),
      secret(ref("other-ca"), { "ca.crt": (await issueCertificate(["127.0.0.1"], 1)).ca }),
      ...mistakes.map(([spec], index) => output(`mistake-${index}`, spec)),
    );
    const names = mistakes.map((_, index) => `mistake-${index}`);
    const scans = await Promise.all([
      scanTo("required", ...names.slice(0, 9)),
      scanTo("optional", ...names.slice(9).map((name) => ({ name, optional: true }))),
    ]);
    expect(scans.map((scan) => outcomeOf(scan).phase)).toEqual(["Failed", "Completed"]);
    expect(scans.flatMap(({ status }) => status.outputs.slice(0, -1).map(({ message }) => message))).toEqual(
      mistakes.map(([, message]) => expect.stringMatching(message)),
    );
    for (const scan of scans)
      expect([scan.status.summary.failed > 0, (await reportOf(sandbox, scan)).providers.length]).toEqual([true, 1]);

    const logs = readdirSync(sandbox.site.logDir)
      .filter((name) => name.startsWith("diki-system_"))
      .map((name) => readFileSync(join(sandbox.site.logDir, name), "utf8"));
    const visible = `${logs} ${await sandbox.kubectl(["get", "cscan,events,configmaps", "-A", "-o", "json"])}`;
    expect(visible).toContain("output failed");
    for (const hidden of [
      "hunter2",
      "internal words",
      sandbox.postgres.credentials.password,
      sandbox.openSearch.credentials.password,
    ])
      expect(visible.includes(hidden), hidden).toBe(false);
  });

  test("an output is tested before a scan, and gets a stored report afterwards", async () => {
    for (const name of ["maps", "postgresql", "opensearch", "hook"])
      expect((await diki("output", "test", name)).stdout).toMatch(`${name} works`);
    expect(await diki("output", "test", "mistake-0")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Output mistake-0: .*password is wrong/),
    });
    const scan = await finished(sandbox, "required");
    for (const _ of [1, 2]) expect((await diki("report", "send", "required", "postgresql")).code).toBe(0);
    expect(await sandbox.postgres.query("SELECT sha256 FROM compliance_reports WHERE scan_name <> 'four'")).toEqual([
      { sha256: scan.status.report.sha256 },
    ]);
  });

  test("a user without the right to create tables is told what to run, and that is enough", async () => {
    await sandbox.postgres.query("CREATE USER writer PASSWORD 'w'; CREATE SCHEMA audit");
    const place = {
      url: `127.0.0.1:${sandbox.postgres.port}`,
      database: "diki_reports",
      table: "audit.Least",
      credentialsRef: ref("writer"),
      tls: trusted,
    };
    await sandbox.apply(
      secret(ref("writer"), { username: "writer", password: "w" }),
      output("least", { postgresql: place }),
    );
    expect((await diki("output", "test", "least")).stderr).toMatch('"diki-functions output schema least"');
    await sandbox.postgres.query((await diki("output", "schema", "least")).stdout.replaceAll(':"user"', "writer"));
    expect(outcomeOf(await scanTo("least", "least")).phase).toBe("Completed");
    await expect(
      sandbox.apply(output("sql", { postgresql: { ...place, table: 'a"; DROP TABLE taken; --' } })),
    ).rejects.toThrow("must be table or schema.table");
  });

  test("a webhook gets a token that is for it alone", async () => {
    const url = `${sandbox.receiver.url}/token`;
    await sandbox.apply(output("token", { webhook: { url, tls: trusted, serviceAccountToken: {} } }));
    await scanTo("token", "token");
    const token = sandbox.receiver.requests.at(-1).headers.authorization.replace("Bearer ", "");
    const review = async (audiences) =>
      (
        await sandbox.connection.json({
          method: "POST",
          path: "/apis/authentication.k8s.io/v1/tokenreviews",
          body: { spec: { token, audiences } },
        })
      ).status.user.username;
    expect([await review([url]), await review([])]).toEqual([
      "system:serviceaccount:diki-system:diki-sender",
      undefined,
    ]);
  });

  test("policy reports are selectable, and go after their time or with their scan", async () => {
    await sandbox.apply(output("policy", { policyReport: {} }), output("brief", { policyReport: { ttlSeconds: 1 } }));
    const [kept, brief] = await Promise.all([scanTo("kept", "policy"), scanTo("brief", "brief")]);
    expect([kept, brief].map(({ status }) => status.outputs.map(({ phase }) => phase))).toEqual(
      Array(2).fill(["Completed", "Completed"]),
    );
    const labelSelector = ["scan=kept", "ruleset=security-hardened-k8s", "rule=2008", "status=Failed", "severity=High"]
      .map((one) => `diki.gardener.cloud/${one}`)
      .join();
    expect(await sandbox.kube.list("Report", { namespace: "shop", labelSelector }, whole)).toMatchObject([
      {
        summary: { fail: 1 },
        results: [
          {
            result: "fail",
            severity: "high",
            resources: [{ apiVersion: "apps/v1", kind: "Deployment", name: "log-shipper" }],
          },
        ],
      },
    ]);
    const scansWithReports = async () => [
      ...new Set(await sandbox.kube.list("Report", {}, ({ metadata }) => metadata.labels["diki.gardener.cloud/scan"])),
    ];
    await expect.poll(scansWithReports, { timeout: 60_000 }).toEqual(["kept"]);
    await sandbox.kube.delete("ComplianceScan", kept.metadata);
    await expect.poll(scansWithReports).toEqual([]);
  });

  test("the operator's outputs get every scan, and stay hidden", async () => {
    const webhook = (path) => ({
      url: sandbox.receiver.url + path,
      credentialsRef: ref("central", "diki-system"),
      tls: { caSecretRef: ref("central-ca", "diki-system") },
    });
    await sandbox.apply(
      secret(ref("central", "diki-system"), { "X-Key": "central" }),
      secret(ref("central-ca", "diki-system"), { "ca.crt": sandbox.tls.ca }),
    );
    const outputs = [
      { name: "archive", output: { webhook: webhook("/archive") } },
      { name: "broken", optional: true, output: { webhook: webhook("/refuses") } },
    ];
    await sandbox.upgrade({ settings: { outputs, outputNetworks: [] } });
    const scan = await scanTo("operator", { name: "hook", optional: true });
    expect(scan.status.outputs).toMatchObject([
      { outputName: "hook", message: expect.stringContaining("not public") },
      { outputName: "operator:archive", phase: "Completed" },
      { outputName: "operator:broken", phase: "Failed" },
      { outputName: "builtin:configmap", phase: "Completed" },
    ]);
    expect(JSON.stringify(scan.status.outputs.slice(1))).not.toContain("127.0.0.1");
    expect(sandbox.receiver.requests.find(({ url }) => url === "/archive").headers["x-key"]).toBe("central");
  });

  test("a store that hangs cannot cost the report, at the deadline or when the Pod is evicted", async () => {
    const { url, requests } = await startReceiver(() => pause(600_000));
    await sandbox.apply(output("hangs", { webhook: { url } }));
    await sandbox.upgrade({ settings: { scanDeadlineSeconds: 16 } });
    for (const name of ["late", "evicted"])
      await createScan(sandbox, name, { ...HARDENED, outputs: [{ name: "hangs" }] });
    const { status } = await scanWhen(sandbox, "evicted", (scan) => scan.status.report);
    await expect.poll(() => requests.some(({ body }) => sha256(body) === status.report.sha256)).toBe(true);
    await sandbox.kubectl(["delete", "pod", "-n", "diki-system", "-l", `job-name=${status.run.jobName}`]);
    for (const name of ["late", "evicted"]) {
      const scan = await finished(sandbox, name);
      expect([outcomeOf(scan).reason, (await reportOf(sandbox, scan)).providers.length]).toEqual([
        // The operator may see the eviction before the exporter has written its last status.
        expect.stringMatching(name === "late" ? /^OutputFailed$/ : /^(OutputFailed|Interrupted)$/),
        1,
      ]);
    }
  });
});

// The two APIs share their code, so only a release sends so many findings to the second.
for (const [api, tags] of Object.entries({ "openreports.io": [], "wgpolicyk8s.io": ["release"] }))
  test(`${api} gets 10,000 findings of one namespace in small batches, once`, { tags }, async () => {
    await installPolicyCrds(sandbox, api);
    const scan = subjectOf(await sandbox.kube.get("ComplianceScan", { name: "four" }));
    const sealed = sealedOf(
      reportWith([ruleWith("2001", "Failed", [...workloads(10_000), ...workloads(1, "gone")])]),
      scan,
    );
    for (const _ of [1, 2]) await deliver(contextFor({ policyReport: { api } }, {}, sandbox.kube), sealed, 10);
    const kinds = api === "openreports.io" ? ["Report", "ClusterReport"] : ["PolicyReport", "ClusterPolicyReport"];
    const [inNamespaces, inCluster] = await Promise.all(
      kinds.map((kind) => sandbox.kube.list(kind, { labelSelector: "diki.gardener.cloud/scan=four" }, whole)),
    );
    expect([inNamespaces, inCluster].map((reports) => reports.flatMap(({ results }) => results).length)).toEqual([
      10_000, 1,
    ]);
    expect(Math.max(...inNamespaces.map((report) => JSON.stringify(report).length))).toBeLessThan(200_000);
  });

test("policy reports that run out of time are taken back", async () => {
  const scan = subjectOf(await sandbox.kube.get("ComplianceScan", { name: "least" }));
  const outOfTime = new AbortController();
  const written = () =>
    sandbox.kube.list("Report", { labelSelector: "diki.gardener.cloud/scan=least", metadataOnly: true }, whole);
  const scanned = {
    ...sandbox.kube,
    create: (kind, object) => sandbox.kube.create(kind, object).finally(() => kind === "Report" && outOfTime.abort()),
  };
  const sealed = sealedOf(reportWith([ruleWith("2001", "Failed", workloads(10_000))]), scan);
  await expect(
    deliver({ ...contextFor({ policyReport: {} }, {}, scanned), signal: outOfTime.signal }, sealed, 0),
  ).rejects.toThrow("ran out");
  await expect.poll(written).toEqual([]);
});

describe.for(Object.entries(STORES))("%s", ([name, { spec, counts }]) => {
  const context = (port = sandbox[name].port, timeoutSeconds = 30) =>
    contextFor(spec(port, "direct"), { credentials: sandbox[name].credentials, ca: sandbox.tls.ca, timeoutSeconds });
  const readBack = async ({ scan }) => sha256((await (await openStore(context())).read(scan)).bytes);
  const many = () => sealedOf(reportWith([ruleWith("2001", "Failed", workloads(12_000))]));

  test("odd text and free-form keys stay text, also when scans race to create the tables", async () => {
    const text = "\0 \ud800 '); DROP TABLE direct; -- \" \\u0000 日本語 😀";
    const targets = [
      { name: text, app: "a" },
      { "app.kubernetes.io/name": "b", "": "c", [text]: "d", name: randomBytes(9000).toString("hex") },
    ];
    const parcels = [1, 2, 3].map(() =>
      sealedOf(reportWith([{ id: "1", name: text, checks: [{ status: "Failed", message: text, targets }] }])),
    );
    await Promise.all(parcels.map((sealed) => deliver(context(), sealed, 0)));
    for (const sealed of parcels)
      expect([await counts(sealed.scan, "direct"), await readBack(sealed)]).toEqual([[1, 2], sealed.sha256]);
    await expect(deliver(context(), sealedOf(reportWith([]), parcels[0].scan), 0)).rejects.toThrow(
      "holds another report",
    );
  });

  test("a report of 50 MB comes back whole", { tags: ["release"] }, async () => {
    const sealed = sealedOf({
      ...reportWith([ruleWith("1", "Passed")]),
      filler: randomBytes(37_500_000).toString("base64"),
    });
    await deliver(context(), sealed, 0);
    expect(await readBack(sealed)).toBe(sealed.sha256);
  });

  test.for(["cut", "mute"])("a connection that is %s mid-write leaves one whole copy", async (fault) => {
    const proxy = await faultyProxy(sandbox[name].port);
    const sealed = many();
    const points = [300_000, 2_500_000];
    proxy.onData = (_, sent) =>
      sent > points[0] && points.shift() ? (fault === "cut" ? "cut" : proxy.mute()) : undefined;
    await deliver(context(proxy.port, fault === "cut" ? 30 : 4), sealed, 60);
    await deliver(context(), sealed, 0);
    expect([points, await counts(sealed.scan, "direct"), await readBack(sealed)]).toEqual([
      [],
      [1, 12_000],
      sealed.sha256,
    ]);
    proxy.close();
  });

  test("a write that fails for good leaves nothing", async () => {
    const proxy = await faultyProxy(sandbox[name].port);
    const sealed = many();
    // The first batch arrives. After it only small requests do, such as those that clean up.
    let left = name === "postgres" ? 2_500_000 : 4_400_000;
    proxy.onData = (chunk, sent) => {
      left -= chunk.length;
      return left < 0 && sent > 100_000 ? "cut" : undefined;
    };
    await expect(deliver(context(proxy.port), sealed, 0)).rejects.toThrow("connection broke");
    expect(await counts(sealed.scan, "direct")).toEqual([0, 0]);
    proxy.close();
  });

  test("an outage within the retry window loses nothing", { timeout: 300_000 }, async () => {
    const sealed = sealedOf(reportWith([ruleWith("2001", "Failed", workloads(10))]));
    const causes = [];
    await sandbox[name].stop();
    await Promise.all([
      // The window outlasts any start that the sandbox waits for, so the machine's speed decides nothing.
      deliver(context(), sealed, 600, (error) => causes.push(error.reason)),
      until("the first failure", async () => causes.length).then(sandbox[name].start),
    ]);
    expect([causes[0], await counts(sealed.scan, "direct")]).toEqual(["Unavailable", [1, 10]]);
  });
});

test("an item that OpenSearch refuses fails the output, though the bulk request succeeds", async () => {
  const context = contextFor(STORES.openSearch.spec(sandbox.openSearch.port, "strict"), {
    credentials: sandbox.openSearch.credentials,
    ca: sandbox.tls.ca,
  });
  await search(
    "/strict-findings",
    {
      mappings: {
        _meta: { dikiFunctionsFormat: 1 },
        properties: { name: { type: "long" }, scan: { properties: { uid: { type: "keyword" } } } },
      },
    },
    "PUT",
  );
  const sealed = sealedOf(reportWith([ruleWith("1", "Passed"), ruleWith("2", "Failed", workloads(1))]));
  await expect(deliver(context, sealed, 0)).rejects.toThrow("400 (mapper_parsing_exception)");
  expect(await STORES.openSearch.counts(sealed.scan, "strict")).toEqual([0, 0]);
});

test("behind PgBouncer, mistakes are final and racing scans leave no lock", async () => {
  const port = await startPgBouncer(sandbox.site, sandbox.postgres);
  const send = (credentials, database = "diki_reports") =>
    deliver(
      contextFor({ postgresql: { url: `127.0.0.1:${port}`, database, table: "pooled" } }, { credentials }),
      sealedOf(reportWith([ruleWith("1", "Failed")])),
      0,
    );
  const { credentials } = sandbox.postgres;
  await expect(send({ ...credentials, password: "wrong" })).rejects.toMatchObject({ reason: "Denied" });
  await expect(send(credentials, "absent")).rejects.toMatchObject({ reason: "Misconfigured" });
  await Promise.all(Array.from({ length: 8 }, () => send(credentials)));
  expect(
    await sandbox.postgres.query(
      "SELECT (SELECT count(*) FROM pooled) reports, count(*) locks FROM pg_locks WHERE locktype = 'advisory'",
    ),
  ).toEqual([{ reports: "8", locks: "0" }]);
});

describe("OpenSearch as it is run", () => {
  const context = (index, url = sandbox.openSearch.plainUrl) => contextFor({ openSearch: { url, index } });
  const tryOut = async (index) => (await openStore(context(index))).test();
  const ten = () => sealedOf(reportWith([ruleWith("1", "Failed", workloads(10))]));

  test.for(["alias", "stream"])("the %s can be rolled over", async (name) => {
    const names = [name, `${name}-findings`];
    if (name === "stream")
      await search("/_index_template/stream", { index_patterns: ["stream*"], data_stream: {} }, "PUT");
    else
      for (const one of names) await search(`/${one}-000001`, { aliases: { [one]: { is_write_index: true } } }, "PUT");
    const before = ten();
    const after = ten();
    await deliver(context(name), before, 0);
    for (const one of names) expect((await search(`/${one}/_rollover`)).rolled_over).toBe(true);
    await tryOut(name);
    for (const sealed of [before, after]) {
      await deliver(context(name), sealed, 0);
      expect([
        await STORES.openSearch.counts(sealed.scan, name),
        sha256((await (await openStore(context(name))).read(sealed.scan)).bytes),
      ]).toEqual([[1, 10], sealed.sha256]);
    }
  });

  test("the test changes nothing of another's index, and notices a block and an alias that takes no writes", async () => {
    await search("/theirs/_doc?refresh", { note: "a" });
    const mapping = () => search("/theirs/_mapping", undefined, "GET");
    const before = await mapping();
    await tryOut("theirs");
    expect([await mapping(), (await search("/theirs/_count")).count]).toEqual([before, 1]);
    await deliver(context("theirs"), ten(), 0);
    await search("/theirs/_doc?refresh", { later: "b" });
    expect((await search("/theirs/_count", { query: { match: { later: "b" } } })).count).toBe(1);
    await search("/theirs/_settings", { "index.blocks.write": true }, "PUT");
    await expect(tryOut("theirs")).rejects.toThrow("cluster_block_exception");
    for (const one of ["both-1", "both-2"]) await search(`/${one}`, { aliases: { both: {} } }, "PUT");
    await expect(tryOut("both")).rejects.toThrow("400");
  });

  test("the limit of shards is named", async () => {
    const limit = (value) =>
      search("/_cluster/settings", { transient: { "cluster.max_shards_per_node": value } }, "PUT");
    await limit(1);
    await expect(tryOut("crowded").finally(() => limit(null))).rejects.toThrow("limit of shards");
  });

  test("a server that drops idle connections gets the report at the first try", async () => {
    const proxy = await faultyProxy(Number(new URL(sandbox.openSearch.plainUrl).port));
    // As if each connection had been dropped unnoticed while the next request was prepared.
    proxy.onData = (chunk, sent) => (sent > chunk.length && / HTTP\/1\.1\r\n/.test(`${chunk}`) ? "cut" : undefined);
    const sealed = ten();
    await deliver(context("idle", `http://127.0.0.1:${proxy.port}`), sealed, 0).finally(proxy.close);
    expect(await STORES.openSearch.counts(sealed.scan, "idle")).toEqual([1, 10]);
  });

  test("a busy server gets again only what it refused", async () => {
    const sizes = [];
    const { url } = await startReceiver(async ({ method, url, body }, response) => {
      const isBulk = url.includes("_bulk");
      const lines = `${body}`.split(/(?<=\n)/);
      const answer = await fetch(sandbox.openSearch.plainUrl + url, {
        method,
        headers: { "content-type": "application/json" },
        body: body.length ? (isBulk ? lines.slice(0, 8).join("") : body) : undefined,
      });
      const json = await answer.json();
      if (isBulk) sizes.push(lines.length / 2);
      while (isBulk && json.items.length < lines.length / 2) json.items.push({ create: { status: 429 } });
      response.writeHead(answer.status, { "content-type": "application/json" }).write(JSON.stringify(json));
    });
    const sealed = ten();
    await deliver(context("busy", url), sealed, 0);
    expect([sizes, await STORES.openSearch.counts(sealed.scan, "busy")]).toEqual([
      [10, 6, 2],
      [1, 10],
    ]);
  });
});

test("a schedule has one current set of policy reports, with steady names and a distinct id for each result", async () => {
  await sandbox.upgrade({});
  await sandbox.apply(
    resource("ScheduledComplianceScan", "current", {
      schedule: "@yearly",
      scanTemplate: { spec: { ...HARDENED, outputs: [{ name: "policy" }] } },
    }),
  );
  async function run(before) {
    await diki("schedule", "run", "current");
    const name = await until("the scan", async () =>
      (await sandbox.kube.list("ComplianceScan", {}, (one) => one.metadata.name)).find(
        (one) => one.startsWith("current") && one !== before,
      ),
    );
    expect(outcomeOf(await finished(sandbox, name)).phase).toBe("Completed");
    const reports = await sandbox.kube.list("Report", {}, whole);
    return {
      name,
      reports: reports.filter(({ metadata }) => metadata.labels["diki.gardener.cloud/scan"].startsWith("current")),
    };
  }
  const first = await run();
  await sandbox.kubectl(["delete", "deployment", "log-shipper", "-n", "shop", "--cascade=foreground"]);
  const { name, reports } = await run(first.name);
  const ids = reports.flatMap(({ results }) => results.map(({ properties }) => properties.resultID));
  expect([JSON.stringify(first.reports), JSON.stringify(reports)].map((text) => text.includes("log-shipper"))).toEqual([
    true,
    false,
  ]);
  expect(first.reports.map(({ metadata }) => metadata.uid)).toEqual(
    expect.arrayContaining(reports.map(({ metadata }) => metadata.uid)),
  );
  expect([
    new Set(reports.map(({ metadata }) => metadata.labels["diki.gardener.cloud/scan"])),
    new Set(ids).size,
  ]).toEqual([new Set([name]), ids.length]);
});
