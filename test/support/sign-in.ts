// Runs examples/sign-in.yaml in a sandbox, with the real oauth2-proxy. Only its addresses are replaced.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { readAll } from "../../kube/connection.ts";
import { issueCertificate } from "../../lib/certificates.ts";
import { sendRequest } from "../../lib/http.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import type { RunningPod } from "../../sandbox/node/pod.ts";
import { findPrograms } from "../../sandbox/programs.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { SIGN_IN } from "./install.ts";
import { startIssuer } from "./issuer.ts";
import { startReceiver } from "./receiver.ts";
import { quietMachine } from "./sandbox.ts";
import { startTunnelProxy } from "./tunnel-proxy.ts";

export const SIGN_IN_EXAMPLE = packagePath("examples", "sign-in.yaml");

/** Start the sandbox with its `sandboxOptions`, and then call `deploy`. */
export async function signInOnLoopback(groups) {
  const issuer = await startIssuer("kubernetes", groups);
  const programs = await findPrograms(SIGN_IN, quietMachine());
  let pod: RunningPod;
  // It stands for the Ingress.
  const { url } = await startReceiver(
    async ({ method, url: path, headers }, response) => {
      const answer = await sendRequest(`http://${pod.address}:4180${path}`, { method, headers });
      response.writeHead(answer.statusCode, answer.headers).write(await readAll(answer));
    },
    await issueCertificate(["127.0.0.1"], 1),
  );

  // A pod here has no network of its own, so it listens on its loopback address. Of two flags, the later one counts.
  const script = 'exec "$0" "$@" --http-address="$LISTEN_ADDRESS:4180" $(cat more-flags 2>/dev/null)';
  const image = /image: (.*)/.exec(readFileSync(SIGN_IN_EXAMPLE, "utf8"))[1];
  const commandOf = commandsFor({ [image]: ["/bin/sh", "-c", script, programs["oauth2-proxy"]] });

  async function deploy({ kube, kubectl, node }) {
    const running = (container) =>
      until(container, () => node.pods().findLast(({ processes, isReady }) => processes.has(container) && isReady()));
    // It stands for DNS and the Service, so the report proxy's certificate is checked against the example's own name.
    const service = await startTunnelProxy(10443, undefined, (await running("reports")).address);
    await kube.create("Secret", {
      metadata: { name: "diki-sign-in", namespace: "diki-system" },
      stringData: {
        "client-secret": issuer.clientSecret,
        "cookie-secret": `${randomBytes(32).toString("base64url")}=`,
      },
    });
    // The file stands for the image's public CAs.
    const env = [
      { name: "HTTPS_PROXY", value: service.host },
      { name: "SSL_CERT_FILE", value: issuer.caFile },
    ];
    const manifests = readFileSync(SIGN_IN_EXAMPLE, "utf8")
      .replace("https://issuer.example.com", issuer.url)
      .replace("https://compliance.example.com", url)
      .replace(
        /^( +)env:\n/m,
        (line, indent) => line + env.map((one) => `${indent}  - ${JSON.stringify(one)}\n`).join(""),
      );
    await kubectl(["apply", "--validate=strict", "--warnings-as-errors", "--filename=-"], manifests);
    pod = await running("oauth2-proxy");
    return { pod, service };
  }
  return { url, issuer, deploy, sandboxOptions: { commandOf, apiServerFlags: issuer.apiServerFlags } };
}
