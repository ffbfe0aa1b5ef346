import * as v from "valibot";
import { GROUP } from "../crds/fields.ts";
import { OutputError } from "./failure.ts";
import type { OutputContext } from "./output.ts";

// Short-lived tokens of the ServiceAccount that has no rights.

/** Audiences that API servers commonly have, and our own. */
const OFF_LIMITS = new RegExp(
  `^(https://)?(kubernetes(\\.default.*)?|gardener|api|system:.*|${GROUP.replaceAll(".", "\\.")}.*)/?$`,
  "i",
);
const claims = v.pipe(v.string(), v.parseJson(), v.object({ aud: v.union([v.string(), v.array(v.string())]) }));

/** `field` is the one of the output that asks for it. */
export async function senderToken(
  field: string,
  audience: string,
  { scanned, host, delivery: { sender } }: OutputContext,
): Promise<string> {
  if (!sender)
    throw new OutputError("Misconfigured", `${field}: the account is not known here. Name it with --sender.`);
  const issuer = sender.isOnHost ? host : scanned;
  if (!issuer)
    throw new OutputError("Misconfigured", `${field}: the account is on the host, which is not reached from here.`);
  const request = (audiences: string[]) => issuer.token(sender, { audiences, expirationSeconds: 600 });
  // A token without an audience gets those of this API server.
  const { aud } = v.parse(claims, Buffer.from((await request([])).split(".")[1] ?? "", "base64url").toString());
  if (OFF_LIMITS.test(audience) || [aud].flat().includes(audience))
    throw new OutputError(
      "Misconfigured",
      `${field}.audience is an API server's or this product's own. Name your receiver, or leave it out.`,
    );
  return request([audience]);
}
