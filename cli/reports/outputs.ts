// The commands that talk to an output's store themselves, with the caller's own rights.

import { type Kube, kubeClient } from "../../kube/client.ts";
import { subjectOf } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { suggest } from "../../lib/input/nearest.ts";
import { deliveryAt } from "../../outputs/archive-url.ts";
import { readAccess } from "../../outputs/credentials.ts";
import { OPERATOR_OUTPUT_PREFIX } from "../../outputs/delivery/delivery.ts";
import { deliver } from "../../outputs/delivery/send.ts";
import type { Store } from "../../outputs/output.ts";
import { addColumnsSql, fillColumnsSql, grantSql, schemaSql, tablesOf } from "../../outputs/postgresql/schema.ts";
import { retrieveSigned } from "../../outputs/retrieve.ts";
import { type DeliveryContext, openStore, outputOf, serverOf } from "../../outputs/types.ts";
import { parseReport } from "../../reports/schema.ts";
import type { SignedBytes } from "../../reports/signatures/signed-report.ts";
import { type ClusterFlags, connectTo, emit } from "../environment.ts";
import { findByName } from "../scans/find.ts";
import { readSettings } from "../settings.ts";

export interface StoreFlags extends ClusterFlags {
  connectTo?: string;
  from?: string;
  output?: string;
  settings?: string;
  sender?: string;
}

const RETRY_SECONDS = 15;

function addressOf(flags: StoreFlags): DeliveryContext["connectTo"] {
  if (!flags.connectTo) return undefined;
  const [, host, port] = /^(.+):(\d{1,5})$/.exec(flags.connectTo) ?? [];
  if (!host) throw new UserError("--connect-to: write HOST:PORT, such as localhost:5432.");
  return { host, port: Number(port) };
}

async function findOutput(kube: Kube, name: string, { settings }: StoreFlags) {
  if (!settings) return outputOf(await findByName(kube, "ReportOutput", name));
  const { outputs } = readSettings(settings);
  const found = outputs.find((one) => one.name === name.replace(OPERATOR_OUTPUT_PREFIX, ""));
  if (!found)
    throw new UserError(
      `${settings} has no output "${name}". ${suggest(
        name,
        outputs.map((one) => one.name),
      )}`,
    );
  return found.output;
}

async function contextFor(name: string, flags: StoreFlags): Promise<DeliveryContext> {
  const scanned = kubeClient(connectTo(flags));
  const output = await findOutput(scanned, name, flags);
  const [namespace = "", account] = flags.sender?.split("/") ?? [];
  const sender = account ? { namespace, name: account } : undefined;
  return {
    scanned,
    connectTo: addressOf(flags),
    delivery: { name, optional: false, output, sender, ...(await readAccess(scanned, output)) },
  };
}

export async function storeNamed(name: string, flags: StoreFlags): Promise<Store> {
  return openStore(await contextFor(name, flags));
}

/** Only outputs that stand alone have a URL, and none of those asks a cluster. */
export function storeAt(url: URL, flags: StoreFlags): Promise<Store> {
  return openStore({
    scanned: undefined as never,
    connectTo: addressOf(flags),
    delivery: deliveryAt(url, process.env),
  });
}

export async function about<T>(name: string, work: Promise<T>): Promise<T> {
  return work.catch((error) =>
    Promise.reject(error instanceof UserError ? new UserError(`Output ${name}: ${error.message}`) : error),
  );
}

export async function testOutput(name: string, flags: StoreFlags): Promise<void> {
  const context = await contextFor(name, flags);
  const result = await about(
    name,
    openStore(context).then((store) => store.test()),
  );
  emit(`Output ${name} works${serverOf(context.delivery.output) ? " from this machine" : ""}: ${result}.\n`);
}

export async function printSchema(name: string, flags: StoreFlags & { upgrade?: boolean }): Promise<void> {
  const { postgresql } = await findOutput(kubeClient(connectTo(flags)), name, flags);
  if (!postgresql) throw new UserError(`Output ${name} is not of the type postgresql, and needs no tables.`);
  const tables = tablesOf(postgresql.table);
  emit(flags.upgrade ? addColumnsSql(tables) + fillColumnsSql(tables) : schemaSql(tables) + grantSql(tables));
}

export async function fetchOfScan(name: string, flags: StoreFlags): Promise<SignedBytes> {
  const kube = kubeClient(connectTo(flags));
  return retrieveSigned(kube, await findByName(kube, "ComplianceScan", name), {
    only: flags.from,
    connectTo: addressOf(flags),
  });
}

export async function sendReport(scanName: string, name: string, flags: StoreFlags): Promise<void> {
  const context = await contextFor(name, flags);
  const scan = await findByName(context.scanned, "ComplianceScan", scanName);
  const { bytes, bundle } = await retrieveSigned(context.scanned, scan, { only: flags.from });
  const sealed = {
    scan: subjectOf(scan),
    bytes,
    bundle,
    report: parseReport(bytes, "The stored report"),
    sha256: sha256(bytes),
  };
  emit(`${JSON.stringify(await about(name, deliver(context, sealed, RETRY_SECONDS)))}\n`);
}
