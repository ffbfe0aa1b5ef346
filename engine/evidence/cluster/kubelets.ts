// Asks kubelets for their config directly, which needs only the right nodes/configz and not nodes/proxy.

import { Agent } from "node:https";
import { isIP } from "node:net";
import pLimit from "p-limit";
import * as v from "valibot";
import type { Connection } from "../../../kube/connection.ts";
import type { Kinds, Ref } from "../../../kube/kinds.ts";
import { requestToken } from "../../../kube/tokens.ts";
import { readAtMost, sendRequest } from "../../../lib/http.ts";
import { jsonOrNothing } from "../../../lib/input/json.ts";
import { refusalOf } from "../../../outputs/address-guard.ts";
import { NoEvidence } from "../../checks/check.ts";
import type { Source } from "../source.ts";

const TIMEOUT_MS = 5000;
const MAX_ANSWER_BYTES = 2 ** 20;
/** After so many kubelets that were out of reach, and none that answered, the rest are not tried. */
const MAX_UNREACHED = 8;
const FOR_DOCUMENTATION = /^(192\.0\.2|198\.51\.100|203\.0\.113)\.|^2001:db8:/i;
const WAY_OUT = "Turn on the collector (nodeAccess), or grant the right nodes/proxy (kubeletAccess: true).";

/** A node writes its own addresses, so they pass the same guard as an output's. */
export function kubeletUrlOf({ status }: Kinds["Node"]): string | undefined {
  const isUsable = (address: string) => isIP(address) > 0 && !refusalOf(address) && !FOR_DOCUMENTATION.test(address);
  const { address } = status?.addresses?.find((one) => one.type === "InternalIP" && isUsable(one.address)) ?? {};
  return (
    address &&
    `https://${isIP(address) === 6 ? `[${address}]` : address}:${status?.daemonEndpoints?.kubeletEndpoint?.Port ?? 10250}/configz`
  );
}

/**
 * `account` may do nothing else, since any node could keep its token. That is also why the kubelet's certificate need
 * not be verified: most are self-signed, and by default the API server does not verify them either.
 */
export function directConfigz(connection: Connection, account: Ref): Source["configz"] {
  const agent = new Agent({ rejectUnauthorized: false });
  const limit = pLimit(MAX_UNREACHED);
  let token: Promise<string> | undefined;
  let unreached = 0;
  let hasAnswered = false;

  async function ask(node: Kinds["Node"]): Promise<unknown> {
    const url = kubeletUrlOf(node);
    const outOfReach = new NoEvidence(`The scan's Pod cannot reach the kubelet. ${WAY_OUT}`);
    if (!url || (unreached >= MAX_UNREACHED && !hasAnswered)) throw outOfReach;
    token ??= requestToken(connection, account, { expirationSeconds: 3600 });
    const options = {
      agent,
      headers: { authorization: `Bearer ${await token}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    const response = await sendRequest(url, options).catch(() => {
      unreached++;
      throw outOfReach;
    });
    hasAnswered = true;
    const body = await readAtMost(response, MAX_ANSWER_BYTES).catch(() => undefined);
    if (response.statusCode === 401 || response.statusCode === 403)
      throw new NoEvidence(
        `The kubelet does not take the right nodes/configz, which needs Kubernetes 1.33 and its webhook authentication. ${WAY_OUT}`,
      );
    return response.statusCode === 200 ? jsonOrNothing(v.unknown(), body?.toString()) : undefined;
  }
  return (node) => limit(ask, node);
}
