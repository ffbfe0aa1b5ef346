// Asks the report proxy as a user does: over TLS, trusting only the CA in its Secret.
import { decodedData } from "../../kube/client.ts";
import { readAll } from "../../kube/connection.ts";
import { sendRequest } from "../../lib/http.ts";
import { until } from "../../lib/time.ts";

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
