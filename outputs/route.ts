// Options for a connection that reaches only an address that was checked.

import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { type ConnectionOptions, checkServerIdentity, type SecureContext } from "node:tls";
import { secureContextOf } from "../lib/agent.ts";
import type { Access } from "./access.ts";
import { refusalOf } from "./address-guard.ts";
import { networkFailure, OutputError } from "./failure.ts";
import type { OutputContext } from "./output.ts";
import type { Server } from "./server-fields.ts";

export interface Route {
  /** For messages. */
  server: string;
  tcp: { host: string; port: number; lookup: LookupFunction };
  tls: ConnectionOptions;
  timeoutMs: number;
}

const bare = (host: string) => host.replace(/^\[|\]$/g, "");

function contextOf({ ca, clientCertificate }: Access): SecureContext {
  try {
    return secureContextOf({ ca, ...clientCertificate });
  } catch {
    throw new OutputError(
      "Misconfigured",
      "tls.clientCertSecretRef: tls.crt and tls.key are not a certificate with its unencrypted key. Replace them.",
    );
  }
}

export function routeTo(
  hostname: string,
  port: number,
  tls: Server["tls"],
  { delivery, connectTo }: OutputContext,
): Route {
  const name = tls?.serverName ?? bare(hostname);
  const host = bare(connectTo?.host ?? hostname);
  function refusal(addresses: string[]): OutputError | undefined {
    const cause = addresses.map((address) => refusalOf(address, delivery.networks)).find(Boolean);
    return cause ? new OutputError("Misconfigured", `${host} is ${cause}.`) : undefined;
  }
  // Node does not call `lookup` for an IP literal.
  const refused = isIP(host) && refusal([host]);
  if (refused) throw refused;
  const checkedLookup: LookupFunction = (_, options, done) =>
    lookup(host, { ...options, all: true }, (error, found) => {
      const failure = error ?? refusal(found.map(({ address }) => address));
      if (failure || options.all) done(failure ?? null, found ?? []);
      else done(null, found[0]?.address ?? "", found[0]?.family);
    });
  return {
    server: `${hostname}:${port}`,
    tcp: { host, port: connectTo?.port ?? port, lookup: checkedLookup },
    tls: {
      secureContext: contextOf(delivery),
      rejectUnauthorized: true,
      servername: isIP(name) ? "" : name,
      checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
    },
    timeoutMs: (delivery.timeoutSeconds ?? 60) * 1000,
  };
}

export function checkedAddress({ tcp: { host, lookup }, server }: Route): Promise<string> {
  return new Promise((resolve, reject) =>
    lookup(host, {}, (error, address) => (error ? reject(networkFailure(error, server)) : resolve(`${address}`))),
  );
}
