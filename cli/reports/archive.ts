import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { NotVerified, UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { isWrittenThrough } from "../../lib/whole-files.ts";
import { BUNDLE_SUFFIX, verifyStatement } from "../../reports/signatures/bundle.ts";
import { privateKeyOf } from "../../reports/signatures/keys.ts";
import { openReport, signReport, verificationOf } from "../../reports/signatures/signed-report.ts";
import { fileNameOf, readSigned } from "../../reports/stored.ts";
import { emit } from "../environment.ts";
import { EXIT_NO } from "../exit.ts";
import { type DataFormat, printData, printTable } from "../terminal/print.ts";
import { printable } from "../terminal/style.ts";
import { findAll, findOne, findReports, isArchive, type SourceFlags, trustOf } from "./sources.ts";

// The commands that list, fetch, sign and verify reports.

export async function getReport(source: string, flags: SourceFlags & { bundle?: string }): Promise<void> {
  const stored = await findOne(isArchive(source) || source.includes("/") ? source : `cscan/${source}`, flags);
  const signed = await stored.fetch();
  if (flags.key) console.error(`It is ${verificationOf(openReport(signed, stored.origin, trustOf(flags)))}.`);
  emit(signed.bytes, flags.output);
  const isFile = flags.output && flags.output !== "-" && !isWrittenThrough(flags.output);
  const beside = flags.bundle ?? (isFile ? flags.output + BUNDLE_SUFFIX : undefined);
  if (signed.bundle && beside) emit(signed.bundle, beside);
  else if (signed.bundle) console.error("The report is signed. Add --output or --bundle to get its bundle too.");
  else if (flags.bundle) throw new UserError(`${stored.origin} is unsigned, so there is no bundle.`);
  // It would be another report's.
  else if (beside) rmSync(beside, { force: true });
}

export async function listReports(
  source: string,
  flags: SourceFlags & { output?: DataFormat; fetch?: string },
): Promise<void> {
  if (!isArchive(source))
    throw new UserError(`${source} is no store. Name one such as s3://bucket/prefix, or output/NAME.`);
  const found = await findReports(source, flags);
  const rows = found.flatMap(({ listed }) =>
    listed
      ? [{ time: listed.time, cluster: listed.cluster ?? listed.clusterId, scan: listed.name, uid: listed.uid }]
      : [],
  );
  if (flags.output) printData(rows, flags.output);
  else printTable(["TIME", "CLUSTER", "SCAN", "UID"], rows.map(Object.values));
  if (!flags.fetch) return;
  for (const { listed, fetch, origin, fallbackName } of found) {
    const folder = join(flags.fetch, fileNameOf(fallbackName));
    const signed = await fetch();
    if (flags.key) openReport(signed, origin, trustOf(flags));
    const path = join(folder, fileNameOf(`${listed?.time.slice(0, 10)}-${listed?.uid}.json`));
    mkdirSync(folder, { recursive: true });
    emit(signed.bytes, path);
    if (signed.bundle) emit(signed.bundle, path + BUNDLE_SUFFIX);
  }
}

export function signFiles(paths: string[], flags: { key: string; replace?: boolean }): void {
  const key = privateKeyOf(readTextFile(flags.key, 1), flags.key);
  for (const path of paths) {
    const { bytes, bundle } = readSigned(path);
    if (bundle && !flags.replace)
      throw new UserError(`${path} has a bundle, which would be lost. Add --replace if that is meant.`);
    emit(signReport(openReport({ bytes }, path), sha256(bytes), key, "hand"), path + BUNDLE_SUFFIX);
    console.error(`Wrote ${path}${BUNDLE_SUFFIX}`);
  }
}

export async function verifyReports(sources: string[], flags: SourceFlags): Promise<void> {
  const { keys } = trustOf(flags);
  for (const { origin, fetch } of await findAll(sources, flags)) {
    const { bytes, bundle } = await fetch();
    try {
      const { signedBy, requestedBy, time, cluster } = verifyStatement(
        "report",
        sha256(bytes),
        bundle,
        keys,
        origin,
      ).predicate;
      const facts = [
        `signed by ${signedBy === "exporter" ? "the exporter" : "hand"}`,
        requestedBy && `asked for by the ${requestedBy}`,
        time && `scanned at ${time}`,
        cluster && `cluster ${JSON.stringify(cluster)}`,
      ];
      emit(`${printable(`${origin} is verified: ${facts.filter(Boolean).join(", ")}.`)}\n`);
    } catch (error) {
      if (!(error instanceof NotVerified)) throw error;
      console.error(printable(error.message));
      process.exitCode = EXIT_NO;
    }
  }
}
