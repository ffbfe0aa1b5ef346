// Gathers the Secrets that an output names.

import { decodedData, type Kube } from "../kube/client.ts";
import { describeRef, type Ref } from "../kube/kinds.ts";
import { labelValue } from "../kube/label-selector.ts";
import type { Delivery } from "./delivery/delivery.ts";
import { type Output, outputOf, serverOf } from "./types.ts";

export type Access = Pick<Delivery, "credentials" | "ca" | "clientCertificate" | "problem">;

/** A managed database's bundle of CAs can have 180 KB. */
const MAX_SECRET_KIB = 256;

/** A missing Secret fails its output, not the scan, whose report can go elsewhere. */
export async function readAccess(kube: Kube, output: Output): Promise<Access> {
  const { credentialsRef, tls } = serverOf(output) ?? {};
  const caRef = tls?.caSecretRef;
  const read = async (ref?: Ref) => {
    const secret = ref && (await kube.get("Secret", { name: ref.name, namespace: ref.namespace }));
    return secret && decodedData(secret);
  };
  const clientRef = tls?.clientCertSecretRef;
  const [keys, authority, client] = await Promise.all([read(credentialsRef), read(caRef), read(clientRef)]);
  const { "tls.crt": cert, "tls.key": key } = client ?? {};
  const clientCertificate = cert && key ? { cert, key } : undefined;
  if (clientRef && !clientCertificate)
    return {
      problem: `tls.clientCertSecretRef: ${describeRef("Secret", clientRef)} ${client ? "lacks the key tls.crt or tls.key. Add it" : "does not exist. Create it"}.`,
    };
  const ca = caRef && labelValue(authority, caRef.key);
  if (credentialsRef && !keys)
    return { problem: `credentialsRef: ${describeRef("Secret", credentialsRef)} does not exist. Create it.` };
  if (caRef && !ca?.includes("-----BEGIN")) {
    const cause = authority
      ? `has no PEM certificate under the key "${caRef.key}". Add one`
      : "does not exist. Create it";
    return { problem: `tls.caSecretRef: ${describeRef("Secret", caRef)} ${cause}.` };
  }
  // `echo` and editors add a line end, and some a byte order mark.
  const credentials =
    keys &&
    Object.fromEntries(
      Object.entries(keys).map(([key, value]) => [key, value.replace(/^\ufeff/, "").replace(/\r?\n$/, "")]),
    );
  if (Buffer.byteLength(JSON.stringify([credentials, ca, clientCertificate])) > MAX_SECRET_KIB * 1024)
    return {
      problem: `its credentials and CA exceed the limit of ${MAX_SECRET_KIB} KiB. Keep only what the server needs.`,
    };
  return { credentials, ca, clientCertificate };
}

/** A ReportOutput with its Secrets. Undefined if it does not exist. */
export async function readOutput(scanned: Kube, name: string): Promise<(Access & { output: Output }) | undefined> {
  const found = await scanned.get("ReportOutput", { name });
  const output = found && outputOf(found);
  return output && { output, ...(await readAccess(scanned, output)) };
}
