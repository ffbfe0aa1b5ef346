// Signs requests for AWS. Credentials come only from the output itself, never from the pod or its node.

import aws4 from "aws4";
import { XMLParser } from "fast-xml-parser";
import * as v from "valibot";
import { sha256 } from "../lib/digest.ts";
import { dig } from "../lib/input/record.ts";
import type { WebIdentity } from "./aws-fields.ts";
import { OutputError, requiredKey } from "./failure.ts";
import { call } from "./http.ts";
import type { OutputContext } from "./output.ts";
import { senderToken } from "./sender-token.ts";
import type { Server } from "./server-fields.ts";

export interface AwsPlace extends Pick<Server, "tls"> {
  region: string;
  webIdentity?: WebIdentity;
}

export interface Unsigned {
  method: string;
  /** With the port, as in the header Host. */
  host: string;
  /** With the query. */
  path: string;
  headers?: Record<string, string>;
  body?: Buffer | string;
}

/** Gives the headers to send. */
export type Signer = (request: Unsigned) => Record<string, string>;

const granted = v.object({ AccessKeyId: v.string(), SecretAccessKey: v.string(), SessionToken: v.string() });

export function readXml(bytes: Buffer, lists: string[] = []): unknown {
  // Entities of its own would let a server blow the answer up.
  if (bytes.includes("<!DOCTYPE")) return undefined;
  try {
    return new XMLParser({
      parseTagValue: false,
      htmlEntities: true,
      processEntities: { enabled: true, maxTotalExpansions: bytes.length, maxExpandedLength: bytes.length },
      isArray: (name) => lists.includes(name),
    }).parse(bytes);
  } catch {
    return undefined;
  }
}

export function awsErrorCode(body: Buffer): string | undefined {
  return /<Code>(\w{1,60})<\/Code>/.exec(`${body}`)?.[1];
}

async function assumeRole(
  { roleARN, audience, stsURL }: WebIdentity,
  { region, tls }: AwsPlace,
  context: OutputContext,
): Promise<aws4.Credentials> {
  const form = new URLSearchParams({
    Action: "AssumeRoleWithWebIdentity",
    Version: "2011-06-15",
    RoleArn: roleARN,
    RoleSessionName: "diki-functions",
    WebIdentityToken: await senderToken("webIdentity", audience, context),
  });
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  // A private CA or a forwarded port is the store's, not that of AWS.
  const { body } = await call(
    { url: stsURL ?? `https://sts.${region}.amazonaws.com/`, tls: stsURL ? tls : undefined },
    {
      method: "POST",
      what: "Assuming the role of webIdentity",
      headers,
      body: Buffer.from(`${form}`),
      maxBytes: 65_536,
      kindIn: awsErrorCode,
    },
    stsURL
      ? context
      : {
          ...context,
          connectTo: undefined,
          delivery: { ...context.delivery, ca: undefined, clientCertificate: undefined },
        },
  );
  const found = dig(readXml(body), "AssumeRoleWithWebIdentityResponse.AssumeRoleWithWebIdentityResult.Credentials");
  if (!v.is(granted, found))
    throw new OutputError("Misconfigured", "webIdentity: the answer has no credentials. Check stsURL.");
  return { accessKeyId: found.AccessKeyId, secretAccessKey: found.SecretAccessKey, sessionToken: found.SessionToken };
}

export async function awsSigner(service: string, place: AwsPlace, context: OutputContext): Promise<Signer> {
  const { credentials: keys } = context.delivery;
  if (keys && place.webIdentity)
    throw new OutputError("Misconfigured", "both credentialsRef and webIdentity are set. Remove one.");
  const credentials = place.webIdentity
    ? await assumeRole(place.webIdentity, place, context).catch((error) =>
        // Without its status, so that no caller takes it for the store's answer.
        Promise.reject(error instanceof OutputError ? Object.assign(error, { status: 0, kind: undefined }) : error),
      )
    : {
        accessKeyId: requiredKey(keys, "accessKeyID"),
        secretAccessKey: requiredKey(keys, "secretAccessKey"),
        sessionToken: keys?.sessionToken,
      };
  return (request) => {
    const headers = { ...request.headers, "X-Amz-Content-Sha256": sha256(request.body ?? "") };
    return aws4.sign({ ...request, headers, service, region: place.region }, credentials).headers as Record<
      string,
      string
    >;
  };
}
