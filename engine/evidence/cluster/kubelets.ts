// Asks kubelets for their config directly, which needs only the right nodes/configz and not nodes/proxy.

import type { IncomingMessage } from "node:http";
import { Agent } from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity } from "node:tls";
import pLimit from "p-limit";
import * as v from "valibot";
import type { Connection } from "../../../kube/connection.ts";
import { authorityOf } from "../../../kube/credentials.ts";
import type { Kinds, Ref } from "../../../kube/kinds.ts";
import { requestToken } from "../../../kube/tokens.ts";
import { secureContextOf } from "../../../lib/agent.ts";
import { codeOf } from "../../../lib/errors.ts";
import { readAtMost, sendRequest } from "../../../lib/http.ts";
import { jsonOrNothing } from "../../../lib/input/json.ts";
import { refusalOf } from "../../../outputs/address-guard.ts";
import { NoEvidence } from "../../checks/check.ts";
import type { Source } from "../source.ts";

const TIMEOUT_MS = 5000;
/** The shortest time that the API server grants. */
const TOKEN_SECONDS = 600;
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

/** Gives a token that has at least half of its time left. */
function renewedToken(connection: Connection, account: Ref): () => Promise<string> {
  let current: { token: Promise<string>; renewAt: number } | undefined;
  return () => {
    if (!current || Date.now() >= current.renewAt)
      current = {
        token: requestToken(connection, account, { expirationSeconds: TOKEN_SECONDS }),
        renewAt: Date.now() + (TOKEN_SECONDS * 1000) / 2,
      };
    return current.token;
  };
}

interface Answer {
  response: IncomingMessage;
  isVerified: boolean;
}

/**
 * Many kubelets sign their own certificate, so one that the cluster's CA does not vouch for is asked all the same.
 * One that the CA vouches for as somebody else is not, and gets no token.
 */
async function send(url: string, nodeName: string, token: string, ca: Buffer | undefined): Promise<Answer> {
  const request = { headers: { authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const verifying = new Agent({
    secureContext: secureContextOf({ ca }),
    // A kubelet's certificate names its address, its node, or both.
    checkServerIdentity: (address, certificate) =>
      checkServerIdentity(address, certificate) && checkServerIdentity(nodeName, certificate),
  });
  try {
    return { response: await sendRequest(url, { ...request, agent: verifying }), isVerified: true };
  } catch (error) {
    if (codeOf(error) === "ERR_TLS_CERT_ALTNAME_INVALID")
      throw new NoEvidence(
        "The cluster's CA signed the kubelet's certificate for another name and address, so it was not asked. Check the node's InternalIP, or renew the certificate.",
        "unreachable",
      );
    const trusting = new Agent({ rejectUnauthorized: false });
    return { response: await sendRequest(url, { ...request, agent: trusting }), isVerified: false };
  }
}

/** `account` may do nothing else, since any node could keep its token. */
export function directKubelets(connection: Connection, account: Ref): Pick<Source, "configz" | "unverifiedKubelets"> {
  const limit = pLimit(MAX_UNREACHED);
  const token = renewedToken(connection, account);
  const ca = authorityOf(connection.access.cluster);
  const unverifiedKubelets = new Set<string>();
  let unreached = 0;
  let hasAnswered = false;

  async function ask(node: Kinds["Node"]): Promise<unknown> {
    const url = kubeletUrlOf(node);
    const { name } = node.metadata;
    const outOfReach = new NoEvidence(`The scan's Pod cannot reach the kubelet. ${WAY_OUT}`, "unreachable");
    if (!url || (unreached >= MAX_UNREACHED && !hasAnswered)) throw outOfReach;
    const { response, isVerified } = await send(url, name, await token(), ca).catch((error) => {
      if (error instanceof NoEvidence) throw error;
      unreached++;
      throw outOfReach;
    });
    hasAnswered = true;
    const body = await readAtMost(response, MAX_ANSWER_BYTES).catch(() => undefined);
    if (response.statusCode === 401 || response.statusCode === 403)
      throw new NoEvidence(
        `The kubelet does not take the right nodes/configz, which needs Kubernetes 1.33 and its webhook authentication. ${WAY_OUT}`,
        "forbidden",
      );
    if (response.statusCode !== 200) return undefined;
    if (!isVerified) unverifiedKubelets.add(name);
    return jsonOrNothing(v.unknown(), body?.toString());
  }
  return { configz: (node) => limit(ask, node), unverifiedKubelets };
}
