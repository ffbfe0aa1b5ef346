import type { ComplianceScan, OutputStatus } from "../crds/compliance-scan.ts";
import type { Stored } from "../crds/fields.ts";
import type { Kube } from "../kube/client.ts";
import { type Subject, subjectOf } from "../kube/scan-objects.ts";
import { sha256 } from "../lib/digest.ts";
import { messageOf, UserError } from "../lib/errors.ts";
import type { SignedBytes } from "../reports/signatures/signed-report.ts";
import { readConfigMaps } from "./configmap/store.ts";
import { readOutput } from "./credentials.ts";
import { type Delivery, OPERATOR_OUTPUT_PREFIX } from "./delivery/delivery.ts";
import type { OutputContext } from "./output.ts";
import { openStore } from "./types.ts";

export interface Reading extends Pick<OutputContext, "signal" | "connectTo">, Pick<Delivery, "networks"> {
  /** The one output to read from. */
  only?: string;
  /** By default, the ReportOutput and its Secrets are read from the cluster. */
  deliveryOf?(name: string): Promise<Delivery>;
}

async function fromCluster(scanned: Kube, name: string, networks?: string[]): Promise<Delivery> {
  const found = await readOutput(scanned, name);
  if (!found) throw new UserError(`ReportOutput ${name} is gone. Create it again as it was.`);
  return { name, optional: false, networks, ...found };
}

async function readFrom(
  scanned: Kube,
  { outputName, details = {} }: OutputStatus,
  scan: Subject,
  reading: Reading,
): Promise<SignedBytes> {
  if (details.configMapRef) return readConfigMaps(scanned, details);
  // The server comes from the ReportOutput. A forged status must not choose where its credentials go.
  const delivery = outputName.startsWith(OPERATOR_OUTPUT_PREFIX)
    ? undefined
    : await (reading.deliveryOf?.(outputName) ?? fromCluster(scanned, outputName, reading.networks));
  const store = delivery && (await openStore({ ...reading, scanned, delivery }));
  if (!store?.read) throw new UserError("this kind of output cannot be read back.");
  return store.read(scan, details);
}

/** The report of a scan, from the first output whose copy has the digest in the scan's status. */
export async function retrieveSigned(
  scanned: Kube,
  scan: Stored<ComplianceScan>,
  reading: Reading = {},
): Promise<SignedBytes> {
  const { metadata, status } = scan;
  const completed = status?.outputs?.filter(({ phase }) => phase === "Completed") ?? [];
  const holders = completed.filter(({ outputName }) => outputName === (reading.only ?? outputName));
  if (completed.length && !holders.length)
    throw new UserError(
      `No output "${reading.only}" took the report of ComplianceScan ${metadata.name}. Name one of ${completed.map(({ outputName }) => outputName).join(", ")}.`,
    );
  if (holders.length === 0) {
    const why = status?.conditions?.find(({ type }) => type === "Completed")?.message ?? "";
    throw new UserError(
      `ComplianceScan ${metadata.name} is ${status?.phase ?? "Pending"} and has no stored report. ${why}`,
    );
  }
  const failures: string[] = [];
  for (const holder of holders) {
    try {
      const signed = await readFrom(scanned, holder, subjectOf(scan), reading);
      const found = sha256(signed.bytes);
      const recorded = status?.report?.sha256;
      // Scans of upstream's operator have no digest.
      if (!recorded || found === recorded) return signed;
      failures.push(`${holder.outputName}: the report was altered: its SHA-256 is ${found}, not ${recorded}.`);
    } catch (error) {
      failures.push(`${holder.outputName}: ${messageOf(error)}`);
    }
  }
  throw new UserError(`No output gave the report of ComplianceScan ${metadata.name}:\n  ${failures.join("\n  ")}`);
}

export async function retrieve(scanned: Kube, scan: Stored<ComplianceScan>, reading?: Reading): Promise<Buffer> {
  return (await retrieveSigned(scanned, scan, reading)).bytes;
}
