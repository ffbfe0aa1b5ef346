// An in-toto statement about one file, in a Sigstore bundle with a bare key and no transparency log.

import { createHash, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import * as v from "valibot";
import { GROUP } from "../../crds/fields.ts";
import { NotVerified } from "../../lib/errors.ts";
import { jsonOrNothing } from "../../lib/input/json.ts";

export const BUNDLE_SUFFIX: string = ".sigstore.json";
export const BUNDLE_TYPE: string = "application/vnd.dev.sigstore.bundle.v0.3+json";
const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";

export type SignedThing = "report" | "package";
export function predicateTypeOf(thing: SignedThing): string {
  return `https://${GROUP}/attestations/${thing}/v1`;
}

const algorithmOf = (key: KeyObject) => (key.asymmetricKeyType === "ed25519" ? null : "sha256");
const hintOf = (key: KeyObject) =>
  createHash("sha256")
    .update(key.export({ type: "spki", format: "der" }))
    .digest("base64");
const signedBytes = (payload: Buffer) =>
  Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);

export function signStatement(thing: SignedThing, digest: string, predicate: object, key: KeyObject): string {
  const statement = {
    _type: STATEMENT_TYPE,
    subject: [{ name: thing, digest: { sha256: digest } }],
    predicateType: predicateTypeOf(thing),
    predicate,
  };
  const payload = Buffer.from(JSON.stringify(statement));
  const sig = sign(algorithmOf(key), signedBytes(payload), key).toString("base64");
  return JSON.stringify({
    mediaType: BUNDLE_TYPE,
    verificationMaterial: { publicKey: { hint: hintOf(createPublicKey(key)) } },
    dsseEnvelope: { payload: payload.toString("base64"), payloadType: PAYLOAD_TYPE, signatures: [{ sig }] },
  });
}

const json = <S extends v.GenericSchema>(schema: S) => v.pipe(v.string(), v.parseJson(), schema);
const bundleSchema = json(
  v.object({
    dsseEnvelope: v.object({
      payloadType: v.literal(PAYLOAD_TYPE),
      payload: v.string(),
      signatures: v.pipe(v.array(v.object({ sig: v.string() })), v.maxLength(10)),
    }),
  }),
);
const statementSchema = json(
  v.object({
    _type: v.literal(STATEMENT_TYPE),
    subject: v.array(v.object({ digest: v.object({ sha256: v.string() }) })),
    predicateType: v.string(),
    predicate: v.record(v.string(), v.unknown()),
  }),
);

const statementShape = v.object({ predicate: v.record(v.string(), v.unknown()) });

const hintSchema = v.object({ verificationMaterial: v.object({ publicKey: v.object({ hint: v.string() }) }) });
const nameOfHint = (hint: string) => `sha256:${Buffer.from(hint, "base64").toString("hex").slice(0, 16)}`;

/** The start of the digest of a public key in DER. */
export function keyNameOf(key: KeyObject): string {
  return nameOfHint(hintOf(key.type === "private" ? createPublicKey(key) : key));
}

/** The key that a bundle says it was signed with, without any check. */
export function keyNamedIn(bundle: string | undefined): string | undefined {
  const hint = jsonOrNothing(hintSchema, bundle ?? "")?.verificationMaterial.publicKey.hint;
  return hint && nameOfHint(hint);
}

/** What a bundle states, without any check. */
export function claimsIn(bundle: string | undefined): Record<string, unknown> | undefined {
  const envelope = v.safeParse(bundleSchema, bundle);
  return envelope.success
    ? jsonOrNothing(statementShape, `${Buffer.from(envelope.output.dsseEnvelope.payload, "base64")}`)?.predicate
    : undefined;
}

/** Returns what the signer stated, and with which of the keys. */
export function verifyStatement(
  thing: SignedThing,
  digest: string,
  bundle: string | undefined,
  keys: KeyObject[],
  origin: string,
  keyFlag = "--key",
): { predicate: Record<string, unknown>; key: KeyObject } {
  const refusal = (cause: string) => new NotVerified(`${origin} does not verify: ${cause}.`);
  if (bundle === undefined) throw refusal(`it is unsigned. Put its ${BUNDLE_SUFFIX} file beside it`);
  const envelope = v.safeParse(bundleSchema, bundle);
  if (!envelope.success) throw refusal("its bundle is damaged. Fetch it again");
  const { payload: encoded, signatures } = envelope.output.dsseEnvelope;
  const payload = Buffer.from(encoded, "base64");
  const key = keys.find((one) =>
    signatures.some(({ sig }) => verify(algorithmOf(one), signedBytes(payload), one, Buffer.from(sig, "base64"))),
  );
  if (!key) throw refusal(`none of the keys signed its bundle. Add the key of that time with ${keyFlag}`);
  const statement = v.safeParse(statementSchema, `${payload}`);
  if (!statement.success || statement.output.predicateType !== predicateTypeOf(thing))
    throw refusal(`its bundle is not one for a ${thing}`);
  if (!statement.output.subject.some((one) => one.digest.sha256 === digest))
    throw refusal("it was changed after it was signed, or the bundle is another file's. Fetch both again");
  return { predicate: statement.output.predicate, key };
}
