import * as v from "valibot";
import { formatTime } from "../../lib/time.ts";
import { clusterNameOf, timeOf } from "../../reports/findings.ts";
import { MAX_REPORT_BYTES } from "../../reports/schema.ts";
import { BUNDLE_SUFFIX } from "../../reports/signatures/bundle.ts";
import { fileNameOf, isWithin, type ListedReport } from "../../reports/stored.ts";
import { OutputError } from "../failure.ts";
import type { OutputContext, SealedReport, Store } from "../output.ts";
import { openBucket } from "./bucket.ts";
import type { S3Spec } from "./spec.ts";

// Reports in a bucket, as plain JSON with the bundle beside each, so that cosign can check what anyone downloads.

const MAX_BUNDLE_BYTES = 2 ** 20;
const KEY = /^([^/]+)\/(\d{4})\/(\d\d)\/(\d\d)\/(\d\d)(\d\d)(\d\d)Z-([-0-9a-f]+)\.json$/;

const location = v.object({
  s3Ref: v.object({ key: v.string(), versionId: v.optional(v.string()), bundleVersionId: v.optional(v.string()) }),
});

function keyOf({ report, scan }: SealedReport): string {
  const [day = "", time = ""] = formatTime(Date.parse(timeOf(report))).split("T");
  return `${fileNameOf(clusterNameOf(report) ?? "unnamed")}/${day.replaceAll("-", "/")}/${time.replaceAll(":", "")}-${scan.uid}.json`;
}

export function s3Store(spec: S3Spec, context: OutputContext): Store {
  const bucket = openBucket(spec, context);
  const { prefix } = spec;
  return {
    async write(sealed) {
      const key = prefix + keyOf(sealed);
      // The bundle goes first: whoever finds the report finds it too.
      const signature = sealed.bundle
        ? await bucket.create(key + BUNDLE_SUFFIX, Buffer.from(sealed.bundle))
        : undefined;
      const created = await bucket.create(key, sealed.bytes);
      if (!created && !(await bucket.get({ key }, MAX_REPORT_BYTES))?.equals(sealed.bytes))
        throw new OutputError("Rejected", `the key ${key} holds another report. Name another prefix.`);
      return {
        s3Ref: { bucket: spec.bucket, key, versionId: created?.versionId, bundleVersionId: signature?.versionId },
      };
    },
    async read({ uid }, details) {
      const {
        key = "",
        versionId = undefined,
        bundleVersionId = undefined,
      } = v.is(location, details) ? details.s3Ref : {};
      // A forged status must not reach any other object.
      const isOurs =
        key.startsWith(prefix) &&
        KEY.exec(key.slice(prefix.length))?.[8] === uid &&
        !key.slice(prefix.length).startsWith(".");
      const bytes = isOurs && (await bucket.get({ key, versionId }, MAX_REPORT_BYTES));
      if (!bytes) throw new OutputError("Rejected", `the bucket ${spec.bucket} has no report of the scan ${uid}.`);
      return {
        bytes,
        bundle: (
          await bucket.get({ key: key + BUNDLE_SUFFIX, versionId: bundleVersionId }, MAX_BUNDLE_BYTES)
        )?.toString(),
      };
    },
    async list(period) {
      const all = await bucket.list(prefix);
      const versions = new Map(all.map(({ key, versionId }) => [key, versionId]));
      return all.flatMap(({ key, versionId }): ListedReport[] => {
        const [, cluster, year, month, day, hour, minute, second, uid] = KEY.exec(key.slice(prefix.length)) ?? [];
        const time = `${year}-${month}-${day}T${hour}:${minute}:${second}Z`;
        const details = { s3Ref: { key, versionId, bundleVersionId: versions.get(key + BUNDLE_SUFFIX) } };
        return uid && isWithin(time, period) ? [{ uid, time, cluster: cluster?.replace("--", "/"), details }] : [];
      });
    },
    async test() {
      await bucket.list(`${prefix}diki-functions-test/`);
      return `the bucket ${spec.bucket} exists and can be listed. Writing was not tried, since nothing written there can be taken back`;
    },
  };
}
