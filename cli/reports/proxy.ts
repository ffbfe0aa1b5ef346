import { hasStatus } from "../../kube/api-error.ts";
import { connect, readAll } from "../../kube/connection.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { type ClusterFlags, findCluster } from "../environment.ts";

// Reads from the report proxy, which is all that a team may read.

export interface ProxyFlags extends ClusterFlags {
  reportsUrl?: string;
}

function wayOutOf(error: unknown): string {
  if (hasStatus(error, 401)) return " Your kubeconfig must log in with a token.";
  if (/altnames/.test(messageOf(error))) return " Ask for the address of an Ingress whose certificate has that name.";
  return /certificate/.test(messageOf(error)) ? " Name the proxy's CA in NODE_EXTRA_CA_CERTS." : "";
}

/** The proxy gets the token that the cluster would get. */
export async function askProxy(
  path: string,
  query: Record<string, string | undefined>,
  flags: ProxyFlags,
): Promise<Buffer> {
  const server = flags.reportsUrl ?? "";
  if (!server.startsWith("https://"))
    throw new UserError("--reports-url: your token is sent there, so it must start with https://.");
  const connection = connect({ ...findCluster(flags), cluster: { server } }, 300_000);
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  try {
    return await readAll(await connection.stream({ path: `${path}?${new URLSearchParams(given)}` }));
  } catch (error) {
    const cause = messageOf(error).replace("add ?namespace=NAME", "add -n NAME");
    throw new UserError(`The report proxy: ${cause}${wayOutOf(error)}`);
  } finally {
    connection.close();
  }
}

export function reportPath(scan: string | undefined, schedule?: string): string {
  return `${scan ? `/scans/${encodeURIComponent(scan)}` : schedule ? `/schedules/${encodeURIComponent(schedule)}` : "/latest"}/report`;
}
