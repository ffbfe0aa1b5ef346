// Asks the report proxy as a user does: over TLS, trusting only the CA in its Secret.
import { decodedData } from "../../kube/client.ts";
import { readAll } from "../../kube/connection.ts";
import { issueCertificate } from "../../lib/certificates.ts";
import { sendRequest } from "../../lib/http.ts";
import { until } from "../../lib/time.ts";
import { folderWith } from "./cli.ts";
import { startReceiver } from "./receiver.ts";

/** An address for commands to use before the proxy has one: it ends TLS and passes requests on, as an Ingress would. */
export async function proxyOnLoopback() {
  const tls = await issueCertificate(["127.0.0.1"], 1);
  let ask: Awaited<ReturnType<typeof reportProxy>>;
  const { url } = await startReceiver(async ({ url: path, headers }, response) => {
    const answer = await ask(headers.authorization?.replace("Bearer ", ""), path);
    response.writeHead(answer.status).write(Buffer.from(await answer.arrayBuffer()));
  }, tls);
  async function forwardTo(sandbox) {
    ask = await reportProxy(sandbox);
  }
  return { url, caFile: folderWith({ "ca.crt": tls.ca })("ca.crt"), forwardTo };
}

export async function reportProxy({ kube, node }, namespace = "diki-system") {
  const { address } = await until("the proxy", () =>
    node.pods().findLast(({ processes, isReady }) => processes.has("reports") && isReady()),
  );
  const ca = decodedData(await kube.get("Secret", { name: "diki-reports-tls", namespace }))["ca.crt"];
  return async (token, path, body = undefined) => {
    const options = {
      ca,
      servername: `diki-reports.${namespace}.svc`,
      method: body ? "POST" : "GET",
      headers: token ? { authorization: `Bearer ${token}` } : {},
    };
    const response = await sendRequest(`https://${address}:10443${path}`, options, body && Buffer.from(body));
    return new Response(await readAll(response), { status: response.statusCode, headers: response.headers });
  };
}
