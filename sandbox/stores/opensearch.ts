// A real OpenSearch on loopback. Its build has no security plugin, so a small proxy adds TLS and a password.
import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { dirname, join } from "node:path";
import type { ServerCertificate } from "../../lib/certificates.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { listen } from "../../lib/listen.ts";
import { freePort, type Process } from "../processes.ts";
import type { Programs } from "../programs.ts";
import type { OpenSite } from "../site.ts";
import { type RunningStore, type Workplace, workplaceFor } from "./workplace.ts";

export interface OpenSearch extends RunningStore {
  /** Without the proxy. */
  plainUrl: string;
}

/** HTTP, and changing documents by a query. The other modules would only slow each start. */
const MODULES = ["transport-netty4", "reindex"];

/** A home of its own with links into the installed one, which lacks folders that OpenSearch needs and may be read-only. */
function layOutHome(installed: string, { dir, folder, file }: Workplace, settings: object): void {
  for (const name of ["plugins", "extensions", "logs", "tmp", "config", "bin", "modules"]) folder(name);
  for (const name of ["lib", "agent", ...MODULES.map((module) => join("modules", module))])
    symlinkSync(join(installed, name), join(dir, name));
  for (const copied of ["config", "bin"])
    for (const entry of readdirSync(join(installed, copied), { withFileTypes: true }).filter((one) => one.isFile()))
      chmodSync(file(join(copied, entry.name), readFileSync(join(installed, copied, entry.name))), 0o700);
  file("config/opensearch.yml", toYaml(settings));
}

export async function startOpenSearch(
  site: OpenSite,
  programs: Programs<"opensearch">,
  tls: ServerCertificate,
): Promise<OpenSearch> {
  const workplace = workplaceFor(site, "opensearch");
  const { dir, user } = workplace;
  const plainPort = await freePort();
  layOutHome(dirname(dirname(realpathSync(programs.opensearch))), workplace, {
    "network.host": "127.0.0.1",
    "http.port": plainPort,
    "transport.port": await freePort(),
    "discovery.type": "single-node",
    "cluster.routing.allocation.disk.threshold_enabled": false,
  });
  const jvm = join(dirname(programs.opensearch), "..", "lib", "jvm");
  const env = {
    PATH: site.machine.path,
    OPENSEARCH_JAVA_OPTS: site.machine.openSearchJavaOptions,
    OPENSEARCH_TMPDIR: join(dir, "tmp"),
    ...(existsSync(jvm) && { OPENSEARCH_JAVA_HOME: jvm }),
  };
  const plainUrl = `http://127.0.0.1:${plainPort}`;
  let server: Process;
  async function start(): Promise<void> {
    server = site.processes.start({
      command: [join(dir, "bin", "opensearch")],
      logFile: join(site.logDir, "opensearch.log"),
      cwd: dir,
      env,
      ...user,
    });
    await server.ready(
      async () => (await fetch(`${plainUrl}/_cluster/health?wait_for_status=yellow&timeout=1s`)).ok,
      180_000,
    );
  }
  await start();

  const credentials = { username: "diki", password: randomBytes(16).toString("hex") };
  const authorization = `Basic ${btoa(`${credentials.username}:${credentials.password}`)}`;
  const proxy = createServer(tls, (incoming, response) => {
    if (incoming.headers.authorization !== authorization) return void response.writeHead(401).end("Unauthorized");
    const { method, headers, url: path } = incoming;
    const upstream = request({ host: "127.0.0.1", port: plainPort, path, method, headers }, (answer) =>
      answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.on("error", () => upstream.destroy()).pipe(upstream.on("error", () => response.destroy()));
  });
  site.onStop(() => proxy.close().closeAllConnections());
  return { port: await listen(proxy), plainUrl, credentials, start, stop: () => server.stop("SIGKILL") };
}
