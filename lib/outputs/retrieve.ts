import type { ComplianceScan, OutputStatus } from "../../crds/compliance-scan.ts";
import { sha256 } from "../digest.ts";
import { messageOf, UserError } from "../errors.ts";
import type { Kube } from "../kube/client.ts";
import { readConfigMaps } from "./configmap.ts";

async function readFrom(target: Kube, { details = {} }: OutputStatus): Promise<Buffer> {
  if (details.configMapRef) return readConfigMaps(target, details);
  throw new UserError("this kind of output cannot be read back.");
}

/** The report of a scan, from the first output whose copy has the digest in the scan's status. */
export async function retrieve(target: Kube, { metadata, status }: ComplianceScan): Promise<Buffer> {
  const holders = status?.outputs?.filter(({ phase }) => phase === "Completed") ?? [];
  if (holders.length === 0) {
    const why = status?.conditions?.find(({ type }) => type === "Completed")?.message ?? "";
    throw new UserError(
      `ComplianceScan ${metadata.name} is ${status?.phase ?? "Pending"} and has no stored report. ${why}`,
    );
  }
  const failures: string[] = [];
  for (const holder of holders) {
    try {
      const bytes = await readFrom(target, holder);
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
