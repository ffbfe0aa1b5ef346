import * as v from "valibot";
import { sha256 } from "../../lib/digest.ts";
import { messageOf } from "../../lib/errors.ts";
import { dig } from "../../lib/input/record.ts";
import { DAY_MS, formatTime } from "../../lib/time.ts";
import { awsErrorCode, awsSigner, readXml, type Signer } from "../aws-signer.ts";
import { OutputError } from "../failure.ts";
import { call, type HttpCall } from "../http.ts";
import type { OutputContext } from "../output.ts";
import type { S3Spec } from "./spec.ts";

// Requests to one bucket.

export interface Listed {
  key: string;
  versionId?: string;
}

export interface Bucket {
  /** Returns undefined if the key exists. */
  create(key: string, body: Buffer): Promise<Listed | undefined>;
  get(object: Listed, maxBytes: number): Promise<Buffer | undefined>;
  /** The first version of each key, so that neither a later one nor a delete marker hides a report. */
  list(prefix: string): Promise<Listed[]>;
}

const entries = v.optional(v.array(v.object({ Key: v.string(), VersionId: v.optional(v.string()) })), []);
const marker = v.optional(v.string());
const page = v.object({
  IsTruncated: v.string(),
  Version: entries,
  Contents: entries,
  NextKeyMarker: marker,
  NextVersionIdMarker: marker,
  NextContinuationToken: marker,
});

const MAX_PAGE_BYTES = 8 * 2 ** 20;
/** Credentials from STS last an hour. */
const RENEW_MS = 600_000;

const hasAnswer = (error: unknown, ...statuses: number[]) =>
  error instanceof OutputError && statuses.includes(error.status);

export function openBucket(spec: S3Spec, context: OutputContext): Bucket {
  const { bucket, retention, url: endpoint = `https://s3.${spec.region}.amazonaws.com` } = spec;
  let session: { sign: Signer; since: number } | undefined;

  async function ask(
    key: string,
    query: Record<string, string | undefined>,
    request: HttpCall,
  ): ReturnType<typeof call> {
    if (!session || Date.now() - session.since > RENEW_MS)
      session = { sign: await awsSigner("s3", spec, context), since: Date.now() };
    const search = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
    );
    const url = new URL(
      `${endpoint.replace(/\/$/, "")}/${bucket}/${key.split("/").map(encodeURIComponent).join("/")}${search.length ? `?${search.join("&")}` : ""}`,
    );
    const signed = session.sign({ ...request, host: url.host, path: url.pathname + url.search });
    const headers = Object.fromEntries(Object.entries(signed).map(([name, value]) => [name.toLowerCase(), value]));
    return call({ url: url.href, tls: spec.tls }, { ...request, headers, kindIn: awsErrorCode }, context);
  }

  async function listAll(prefix: string, withVersions: boolean): Promise<Listed[]> {
    const found = new Map<string, Listed>();
    let next: Record<string, string | undefined> | undefined = {};
    while (next) {
      const query: Record<string, string | undefined> = {
        ...(withVersions ? { versions: "" } : { "list-type": "2" }),
        prefix,
        ...next,
      };
      const { body } = await ask("", query, {
        method: "GET",
        what: `Listing the bucket ${bucket}`,
        maxBytes: MAX_PAGE_BYTES,
      });
      const parsed = v.safeParse(
        page,
        dig(readXml(body, ["Version", "Contents"]), withVersions ? "ListVersionsResult" : "ListBucketResult"),
      );
      if (!parsed.success) throw new OutputError("Misconfigured", "the server does not answer like S3. Check url.");
      const { Version, Contents, IsTruncated, NextKeyMarker, NextVersionIdMarker, NextContinuationToken } =
        parsed.output;
      // The newest version comes first.
      for (const { Key: key, VersionId } of [...Version, ...Contents])
        found.set(key, { key, versionId: VersionId === "null" ? undefined : VersionId });
      if (IsTruncated === "true" && !NextKeyMarker && !NextContinuationToken)
        throw new OutputError("Rejected", `the list of the bucket ${bucket} is cut off. Check the server.`);
      next =
        IsTruncated === "true"
          ? {
              "key-marker": NextKeyMarker,
              "version-id-marker": NextVersionIdMarker || undefined,
              "continuation-token": NextContinuationToken,
            }
          : undefined;
    }
    return [...found.values()];
  }

  return {
    async create(key, body) {
      const headers = {
        "content-type": "application/json",
        "if-none-match": "*",
        // AWS demands it of a locked object.
        "x-amz-checksum-sha256": Buffer.from(sha256(body), "hex").toString("base64"),
        ...(retention && {
          "x-amz-object-lock-mode": retention.mode,
          "x-amz-object-lock-retain-until-date": formatTime(Date.now() + retention.days * DAY_MS),
        }),
      };
      try {
        const answer = await ask(key, {}, { method: "PUT", what: `Writing to the bucket ${bucket}`, headers, body });
        return { key, versionId: answer.headers["x-amz-version-id"]?.toString() };
      } catch (error) {
        if (hasAnswer(error, 412)) return undefined;
        if (hasAnswer(error, 409)) throw new OutputError("Unavailable", "another write of the same key is under way.");
        if (hasAnswer(error, 404))
          throw new OutputError("Misconfigured", `the bucket ${bucket} does not exist. Create it, or name another.`);
        throw retention && error instanceof OutputError && error.kind === "InvalidRequest"
          ? new OutputError("Misconfigured", `${messageOf(error)} With retention, the bucket must have Object Lock.`)
          : error;
      }
    },
    get: ({ key, versionId }, maxBytes) =>
      ask(key, { versionId }, { method: "GET", what: `Reading from the bucket ${bucket}`, maxBytes }).then(
        ({ body }) => body,
        (error) => (hasAnswer(error, 404) ? undefined : Promise.reject(error)),
      ),
    list: (prefix) =>
      listAll(prefix, true).catch((error) =>
        hasAnswer(error, 403, 501) ? listAll(prefix, false) : Promise.reject(error),
      ),
  };
}
