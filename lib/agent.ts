import http from "node:http";
import https from "node:https";
import { createSecureContext, type SecureContext, type SecureContextOptions } from "node:tls";

/** As with kubectl, the CA may be an intermediate one. Without a CA, that flag would drop NODE_EXTRA_CA_CERTS. */
export function secureContextOf(pems: Pick<SecureContextOptions, "ca" | "cert" | "key">): SecureContext {
  return createSecureContext({ ...pems, allowPartialTrustChain: Boolean(pems.ca) });
}

/** An agent for one server, directly or through a proxy's tunnel. The libraries load only for a proxy. */
export async function agentFor(url: URL, options: https.AgentOptions, proxy?: string): Promise<http.Agent> {
  const isSecure = url.protocol === "https:";
  if (!proxy) return new (isSecure ? https : http).Agent(options);
  if (proxy.startsWith("socks")) {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    // As with kubectl, the proxy resolves names.
    return new SocksProxyAgent(proxy.replace(/^socks5:/, "socks5h:"), options);
  }
  const { HttpProxyAgent, HttpsProxyAgent } = await import("hpagent");
  const host = options.host ?? url.hostname;
  const bracketed = /^[^[].*:|^:/.test(host) ? `[${host}]` : host;
  return new (isSecure ? HttpsProxyAgent : HttpProxyAgent)({ ...options, host: bracketed, proxy });
}
