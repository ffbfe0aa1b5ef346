import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import aws4 from "aws4";
import { expect, test, vi } from "vitest";
import { GROUP } from "../../crds/fields.ts";
import { allow } from "../../kube/rbac.ts";
import { subjectOf } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { messageOf } from "../../lib/errors.ts";
import { packagePath } from "../../lib/package.ts";
import { DAY_MS, formatTime } from "../../lib/time.ts";
import { ADDED_COLUMNS, schemaSql, tablesOf } from "../../outputs/postgresql/schema.ts";
import { openStore } from "../../outputs/types.ts";
import { withAnnex } from "../../reports/annex.ts";
import { predicateTypeOf } from "../../reports/signatures/bundle.ts";
import { signReport } from "../../reports/signatures/signed-report.ts";
import { ALL_TIME } from "../../reports/stored.ts";
import { findPrograms, STORE_PROGRAMS } from "../../sandbox/programs.ts";
import { OPERATOR_NAMESPACE, startSandbox } from "../../sandbox/sandbox.ts";
import { BUCKET, startMinio } from "../../sandbox/stores/minio.ts";
import { startStores } from "../../sandbox/stores/stores.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { CHECKERS } from "../support/install.ts";
import { startReceiver } from "../support/receiver.ts";
import { contextFor, keyPair, reportWith, ruleWith, sealedOf } from "../support/reports.ts";
import { quietMachine, useSite } from "../support/sandbox.ts";
import { outcomeOf, resource, runScan } from "../support/scans.ts";
import { xccdfOf } from "../support/stig-template.ts";
import { userWith } from "../support/users.ts";

// Signed reports, the archives and the audit package, on real MinIO, PostgreSQL, OpenSearch and cosign.

const key = keyPair();
const other = keyPair("ed25519", {});
const file = folderWith({ "stig.xml": xccdfOf() });

const sandbox = useSite(async (site) => {
  const values = [{ settings: { signingKeyRef: { name: "signing" }, outputRetrySeconds: 0 } }];
  const [cluster, stores] = await Promise.all([startSandbox(site, { values }), startStores(site)]);
  await cluster.apply(...stores.objects);
  writeFileSync(file("ca.crt"), stores.tls.ca);
  return { ...cluster, ...stores };
});

const diki = (...args) => cli([...args, "--kubeconfig", sandbox.kubeconfig]);
const addKey = ({ kube }) =>
  kube.create("Secret", {
    metadata: { name: "signing", namespace: OPERATOR_NAMESPACE },
    stringData: { "key.pem": key.pem },
  });
const scanTo = (name, ...outputs) => runScan(sandbox, name, { outputs: outputs.map((one) => ({ name: one })) });
const s3Url = (prefix = "") => `s3://${BUCKET}/${prefix}?endpoint=${sandbox.minio.url}`;

/** With no cluster, only each store's credentials. */
const laptop = (...args) =>
  cli(args, {
    env: {
      AWS_ACCESS_KEY_ID: sandbox.minio.credentials.accessKeyID,
      AWS_SECRET_ACCESS_KEY: sandbox.minio.credentials.secretAccessKey,
      PGUSER: "diki",
      PGPASSWORD: sandbox.postgres.credentials.password,
      OPENSEARCH_USERNAME: sandbox.openSearch.credentials.username,
      OPENSEARCH_PASSWORD: sandbox.openSearch.credentials.password,
    },
  });

async function cosignVerifies(path, publicKey) {
  const { cosign } = await findPrograms(CHECKERS, quietMachine());
  writeFileSync(
    file("root.json"),
    JSON.stringify({ mediaType: "application/vnd.dev.sigstore.trustedroot+json;version=0.1" }),
  );
  const flags = [
    `--key=${publicKey}`,
    `--type=${predicateTypeOf("report")}`,
    "--insecure-ignore-tlog",
    "--new-bundle-format",
    `--trusted-root=${file("root.json")}`,
  ];
  return (
    (await command([cosign, "verify-blob-attestation", ...flags, `--bundle=${path}.sigstore.json`, path])).code === 0
  );
}

test("without its key the operator starts no scan", async () => {
  expect(outcomeOf(await runScan(sandbox, "keyless")).reason).toBe("SigningKeyUnusable");
  await addKey(sandbox);
});

test("every output holds the bundle, cosign accepts it, and one changed byte is refused everywhere", async () => {
  const hook = await startReceiver();
  await sandbox.apply(
    resource("ReportOutput", "maps", { output: { configMap: {} } }),
    resource("ReportOutput", "hook", { output: { webhook: { url: hook.url } } }),
  );
  const scan = await scanTo("signed", "maps", "postgresql", "opensearch", "s3", "hook");
  expect([outcomeOf(scan).phase, JSON.stringify(scan).includes(key.pem.split("\n")[1])]).toEqual(["Completed", false]);
  for (const name of ["maps", "postgresql", "opensearch", "s3"]) {
    expect(await diki("report", "get", "signed", "--from", name, "--output", file(`${name}.json`))).toMatchObject({
      code: 0,
    });
    expect(await cosignVerifies(file(`${name}.json`), key.public), name).toBe(true);
  }
  const bundle = readFileSync(file("s3.json.sigstore.json"), "utf8");
  expect(atob(hook.requests[0].headers["diki-sigstore-bundle"])).toBe(bundle);
  expect(JSON.parse(atob(JSON.parse(bundle).dsseEnvelope.payload)).predicate).toMatchObject({
    signedBy: "exporter",
    requestedBy: "user",
    engine: "Builtin",
    scan: subjectOf(scan),
    cluster: { name: "sandbox" },
  });
  expect((await cli(["report", "verify", file("s3.json"), "--key", other.public, "--key", key.public])).code).toBe(0);
  expect((await cli(["report", "verify", file("s3.json"), "--key", other.public])).code).toBe(2);
  for (const format of ["html", "csv", "sarif", "junit", "markdown", "poam", "oscal", "controls"])
    expect(
      (await cli(["report", "generate", file("s3.json"), "--format", format, "--key", key.public])).stdout,
      format,
    ).toMatch(/(?<!not )verified/);

  writeFileSync(file("maps.json"), readFileSync(file("maps.json"), "utf8").replace("storefront", "storefronx"));
  expect(await cosignVerifies(file("maps.json"), key.public)).toBe(false);
  for (const args of [
    ["report", "verify"],
    ["report", "generate"],
    ["findings"],
    ["report", "diff", "--old", file("s3.json"), "--new"],
  ])
    expect(await cli([...args, file("maps.json"), "--key", key.public])).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("changed after it was signed"),
    });
});

test.for([
  ["ed25519", {}],
  ["rsa", { modulusLength: 3072 }],
])("report sign with %s verifies with cosign", async ([type, options]) => {
  const own = keyPair(type, options);
  const path = folderWith({ report: reportWith([ruleWith("1", "Passed")]) })("report");
  await cli(["report", "sign", path, "--key", own.secret]);
  expect(await cosignVerifies(path, own.public)).toBe(true);
});

test("a report that is sent again keeps its bundle", async () => {
  const hook = await startReceiver((_, response) => hook.requests.length === 1 && response.writeHead(400));
  await sandbox.apply(resource("ReportOutput", "late", { output: { webhook: { url: hook.url } } }));
  await scanTo("owed", "late");
  await expect.poll(() => hook.requests.length).toBe(2);
  const [first, second] = hook.requests.map(({ headers }) => headers["diki-sigstore-bundle"]);
  expect([second, first.length > 0]).toEqual([first, true]);
});

test("each archive lists and gives its reports after the scans are gone, and the dates outlast them", async () => {
  const ref = { name: "diki-first-seen", namespace: OPERATOR_NAMESPACE };
  const packed = Buffer.from((await sandbox.kube.get("ConfigMap", ref)).binaryData["ledger.json.gz"], "base64");
  const aged = gzipSync(`${gunzipSync(packed)}`.replace(/\d{4}-\d\d-\d\d/g, "2020-02-02")).toString("base64");
  await sandbox.kube.patch("ConfigMap", ref, { binaryData: { "ledger.json.gz": aged } });
  await sandbox.kubectl(["delete", "compliancescans", "--all"]);
  await sandbox.kubectl(["create", "deployment", "fresh", "--image=registry.example.com/x:1", "-n", "shop"]);
  await scanTo("second", "postgresql", "opensearch", "s3");
  await sandbox.kubectl(["delete", "compliancescans", "--all"]);
  const ca = `ca=${file("ca.crt")}`;
  for (const url of [
    s3Url(),
    `postgres://127.0.0.1:${sandbox.postgres.port}/diki_reports?${ca}`,
    `opensearch://127.0.0.1:${sandbox.openSearch.port}?${ca}`,
  ]) {
    const count = async (query) =>
      JSON.parse((await laptop("report", "list", `${url}&${query}`, "-o", "json")).stdout).length;
    expect([await count("cluster=sandbox"), await count("cluster=other"), await count("to=2020-01-01")], url).toEqual([
      2, 0, 0,
    ]);
    const { stdout } = await laptop("report", "generate", url, "--format=poam", "--key", key.public);
    expect(stdout).toMatch(/shop\/storefront.*,Open,2020-02-02,2020-03-03,.*verified/);
    expect(stdout).toMatch(new RegExp(`shop/fresh.*,Open,${formatTime(Date.now()).slice(0, 7)}`));
  }
});

test("the package is built from the locked bucket alone, verifies, and names the month that was left out", async () => {
  // The sandbox cannot scan in the past, so its report is sealed and stored again for the months before.
  const real = JSON.parse(readFileSync(file("s3.json"), "utf8"));
  const daysAgo = (days) => formatTime(Date.now() - days * DAY_MS);
  const store = await openStore(
    contextFor(
      { s3: { url: sandbox.minio.url, bucket: BUCKET, retention: { mode: "COMPLIANCE", days: 1 } } },
      { credentials: sandbox.minio.credentials },
    ),
  );
  for (const days of [120, 90, 30]) {
    const sealed = sealedOf({ ...real, time: daysAgo(days) });
    const { s3Ref } = await store.write({
      ...sealed,
      bundle: signReport(sealed.report, sealed.sha256, other.privateKey, "exporter"),
    });
    await expect(store.write({ ...sealed, bytes: Buffer.from("{}") })).rejects.toThrow("holds another report");
    expect((await sandbox.minio.request("DELETE", `/${BUCKET}/${s3Ref.key}?versionId=${s3Ref.versionId}`)).ok).toBe(
      false,
    );
    expect((await sandbox.minio.request("DELETE", `/${BUCKET}/${s3Ref.key}`)).ok).toBe(true);
    await expect(store.read({ uid: randomUUID() }, { s3Ref })).rejects.toThrow("has no report");
  }
  const dir = file("package");
  const day = (days) => daysAgo(days).slice(0, 10);
  const made = await laptop(
    "report",
    "package",
    s3Url(),
    `--dir=${dir}`,
    `--since=${day(125)}`,
    `--until=${day(0)}`,
    "--cluster=sandbox",
    "--cluster=absent",
    "--ruleset=disa-kubernetes-stig",
    `--template=${file("stig.xml")}`,
    "--key",
    key.public,
    "--key",
    other.public,
    "--sign-key",
    key.secret,
  );
  expect([made.code, made.stdout.trim().split("\n")]).toEqual([
    2,
    [
      expect.stringContaining("5 of 5 reports have no chain"),
      `Gap: sandbox has no scan with disa-kubernetes-stig from ${day(90)} to ${day(30)}.`,
      expect.stringMatching(/^Gap: absent has no scan/),
      expect.stringContaining("5 reports of 2 clusters"),
    ],
  ]);
  expect(readdirSync(join(dir, "clusters", "sandbox")).sort()).toEqual([
    "accepted-by-default.csv",
    "checklist.cklb",
    "controls.csv",
    "decisions.csv",
    "oscal-poam.json",
    "oscal-results.json",
    "poam.csv",
    "report.html",
    "reports",
  ]);
  const verify = () => cli(["report", "verify-package", dir, "--key", key.public, "--key", other.public]);
  expect(await verify()).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Its signature holds.*Gap: sandbox/s),
  });
  writeFileSync(join(dir, "gaps.csv"), "");
  writeFileSync(join(dir, "clusters", ".extra"), "");
  rmSync(join(dir, "index.html"));
  expect([(await verify()).code, (await verify()).stderr.trim().split("\n").sort()]).toEqual([
    2,
    ["Added: clusters/.extra", "Changed: gaps.csv", "Missing: index.html"],
  ]);
  writeFileSync(join(dir, "SHA256SUMS"), "");
  expect((await verify()).stderr).toMatch("changed after it was signed");
});

test("a table of release f4ebd0d is read with its least rights before and after the migration, and written only after", async () => {
  const { query, port } = sandbox.postgres;
  const tables = tablesOf("former");
  const released = readFileSync(packagePath("test", "compat", "f4ebd0d", "reports", "stored.json"), "utf8");
  await query(
    `${schemaSql(tables)} ALTER TABLE former ${ADDED_COLUMNS.map((name) => `DROP COLUMN ${name}`)}; CREATE USER least PASSWORD 'least'; GRANT SELECT, INSERT ON former, former_findings TO least`,
  );
  await query("INSERT INTO former VALUES ($1, 1, 'old', 'id', 'old', $2, '{}', '{}', $3, $4)", [
    randomUUID(),
    JSON.parse(released).time,
    sha256(released),
    released,
  ]);
  let written = 0;
  function signedReport(minutesAgo = 0) {
    const cluster = { id: "1", name: "alpha", project: "shop", seed: "eu" };
    const sealed = sealedOf(
      withAnnex(reportWith([ruleWith("1", "Passed")], formatTime(Date.now() - minutesAgo * 60_000)), { cluster }),
    );
    return { ...sealed, bundle: signReport(sealed.report, sealed.sha256, key.privateKey, "exporter") };
  }
  // This is how the next two releases wrote to such a table.
  const { report, bytes, bundle } = signedReport();
  await query("INSERT INTO former VALUES ($1, 1, 'next', '1', 'alpha', $2, '{}', $3, $4, $5)", [
    randomUUID(),
    report.time,
    { pendingColumns: { requested_by: "user", bundle } },
    sha256(bytes),
    `${bytes}`,
  ]);
  const write = async (credentials) => {
    const store = await openStore(
      contextFor(
        { postgresql: { url: `127.0.0.1:${port}`, database: "diki_reports", table: "former", tls: {} } },
        { credentials, ca: sandbox.tls.ca },
      ),
    );
    return store.write(signedReport(++written));
  };
  const url = `postgres://least:least@127.0.0.1:${port}/diki_reports?table=former&ca=${file("ca.crt")}`;
  async function states() {
    const dir = folderWith()("package");
    await cli([
      "report",
      "package",
      url,
      `--dir=${dir}`,
      "--since=2020-01-01",
      "--until=2099-01-01",
      "--key",
      key.public,
      "--allow-unsigned",
    ]);
    return [
      readFileSync(join(dir, "index.html"), "utf8")
        .match(/\d (unsigned|verified)\b(?=[;.])/g)
        .sort(),
      (await cli(["report", "list", `${url}&cluster=shop/alpha`])).stdout.split("shop/alpha").length - 1,
    ];
  }
  const least = { username: "least", password: "least" };
  await expect(write(least)).rejects.toMatchObject({
    reason: "Misconfigured",
    message: expect.stringMatching(/"former" lacks the columns project, .* output schema \S+ --upgrade/),
  });
  expect(await states()).toEqual([["1 unsigned", "1 verified"], 1]);
  // The owner's write migrates the table.
  await write(sandbox.postgres.credentials);
  await write(least);
  expect(await states()).toEqual([["1 unsigned", "3 verified"], 3]);
  expect(
    await query(
      "SELECT DISTINCT project, seed, summary ? 'pendingColumns' AS parked FROM former WHERE cluster_id = '1'",
    ),
  ).toEqual([{ project: "shop", seed: "eu", parked: false }]);
});

test("with no stored secret, MinIO's STS takes the sender's token, and only one who may use that token can ask for it", async () => {
  const keys = JSON.stringify(await sandbox.connection.json({ path: "/openid/v1/jwks", headers: { accept: "*/*" } }));
  const issuer = await startReceiver(({ url }, response) =>
    response.write(url === "/keys" ? keys : JSON.stringify({ jwks_uri: `${issuer.url}/keys` })),
  );
  const provider = {
    CONFIG_URL: `${issuer.url}/.well-known/openid-configuration`,
    CLIENT_ID: "sts.amazonaws.com",
    ROLE_POLICY: "readwrite",
  };
  const minio = await startMinio(
    sandbox.site,
    await findPrograms(STORE_PROGRAMS, quietMachine()),
    Object.fromEntries(Object.entries(provider).map(([name, value]) => [`MINIO_IDENTITY_OPENID_${name}`, value])),
  );
  const roleARN = `arn:minio:iam:::role/${createHash("sha1").update(provider.CLIENT_ID).digest("base64url")}`;
  const spec = { output: { s3: { url: minio.url, bucket: BUCKET, webIdentity: { roleARN, stsURL: minio.url } } } };
  const stranger = await userWith(sandbox, "stranger", [allow("create", GROUP, "reportoutputs")]);
  await expect
    .poll(() => stranger.kube.create("ReportOutput", { metadata: { name: "keyless" }, spec }).catch(messageOf))
    .toMatch("may not create serviceaccounts/token");
  await sandbox.apply(resource("ReportOutput", "keyless", spec));
  expect((await scanTo("federated", "keyless")).status.outputs).toMatchObject([{ phase: "Completed" }]);
});

test("requests are signed as they arrive, a locked one has its checksum, and ambient credentials are never used", async () => {
  const server = await startReceiver((_, response) => response.writeHead(400));
  const credentials = { accessKeyID: "id", secretAccessKey: "secret" };
  const write = (output, delivery) =>
    openStore(contextFor(output, delivery))
      .then((store) => store.write(sealedOf(reportWith([]))))
      .catch(messageOf);
  const s3 = { url: server.url, bucket: "reports", region: "eu-west-1", retention: { mode: "GOVERNANCE", days: 1 } };
  vi.stubEnv("AWS_ACCESS_KEY_ID", "ambient").stubEnv("AWS_SECRET_ACCESS_KEY", "ambient");
  expect([await write({ s3 }), await write({ s3 }, { credentials, networks: [] }), server.requests]).toEqual([
    expect.stringContaining("credentialsRef is not set"),
    expect.stringContaining("not public"),
    [],
  ]);
  await write({ s3 }, { credentials });
  await openStore(contextFor({ openSearch: { url: server.url, aws: { region: "eu-west-1" } } }, { credentials }))
    .then((store) => store.list(ALL_TIME))
    .catch(messageOf);
  expect([server.requests.length, server.requests[0].headers["x-amz-checksum-sha256"]]).toEqual([
    2,
    createHash("sha256").update(server.requests[0].body).digest("base64"),
  ]);
  for (const [index, { method, url: path, headers: all, body }] of server.requests.entries()) {
    const headers = Object.fromEntries(
      /SignedHeaders=([^,]+)/
        .exec(all.authorization)[1]
        .split(";")
        .map((name) => [name, all[name]]),
    );
    const signer = new aws4.RequestSigner(
      { method, path, headers, body, service: ["s3", "es"][index], region: "eu-west-1", doNotModifyHeaders: true },
      { accessKeyId: "id", secretAccessKey: "secret" },
    );
    signer.datetime = all["x-amz-date"];
    expect(signer.authHeader()).toBe(all.authorization);
  }
});
