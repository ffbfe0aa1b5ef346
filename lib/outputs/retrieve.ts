import type { ComplianceScan, OutputStatus } from "../../crds/compliance-scan.ts";
import type { Stored } from "../../crds/fields.ts";
import { sha256 } from "../digest.ts";
import { messageOf, UserError } from "../errors.ts";
import type { Kube } from "../kube/client.ts";
import { type Subject, subjectOf } from "../run/names.ts";
import { readConfigMaps } from "./configmap.ts";
import { readAccess } from "./credentials.ts";
import type { Trip } from "./output.ts";
import { openStore } from "./stores.ts";

/** Anything but the target may be left out. */
export type Reading = Omit<Trip, "delivery"> & Pick<Trip["delivery"], "networks"> & { only?: string };

async function readFrom(
  { outputName: name, details = {} }: OutputStatus,
  scan: Subject,
  reading: Reading,
): Promise<Buffer> {
  const { target, networks } = reading;
  if (details.configMapRef) return readConfigMaps(target, details);
  if (!details.postgresRef && !details.openSearchRef) throw new UserError("this kind of output cannot be read back.");
  // The server comes from the ReportOutput. A forged status must not choose where its credentials go.
  const output = (await target.get("ReportOutput", { name }))?.spec.output;
  const store =
    output &&
    (await openStore({
      ...reading,
      delivery: { name, optional: false, output, networks, ...(await readAccess(target, output)) },
    }));
  if (!store?.read) throw new UserError(`ReportOutput ${name} is gone. Create it again as it was.`);
  return store.read(scan);
}

/** The report of a scan, from the first output whose copy has the digest in the scan's status. */
export async function retrieve(
  target: Kube,
  scan: Stored<ComplianceScan>,
  reading: Partial<Reading> = {},
): Promise<Buffer> {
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
      const bytes = await readFrom(holder, subjectOf(scan), { ...reading, target });
      const [found, recorded] = [sha256(bytes), status?.report?.sha256];
      // Scans of upstream's operator have no digest.
      if (!recorded || found === recorded) return bytes;
      failures.push(`${holder.outputName}: the report was altered: its SHA-256 is ${found}, not ${recorded}.`);
    } catch (error) {
      failures.push(`${holder.outputName}: ${messageOf(error)}`);
    }
  }
  throw new UserError(`No output gave the report of ComplianceScan ${metadata.name}:\n  ${failures.join("\n  ")}`);
}
