// An OIDC issuer on loopback, with the code flow, PKCE and refresh tokens. Its login page has a link for each user.

import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { issueCertificate } from "../../lib/certificates.ts";
import { folderWith } from "./cli.ts";
import { startReceiver } from "./receiver.ts";

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** `groups` has each user's groups, and is read whenever a token is issued. */
export async function startIssuer(clientId, groups) {
  const tls = await issueCertificate(["localhost"], 1);
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const clientSecret = randomUUID();
  /** By code or refresh token. Each works once. */
  const grants = new Map();
  /** All that must stay out of logs. */
  const secrets = [clientSecret];

  function newSecret(grant = undefined) {
    const secret = randomUUID();
    secrets.push(secret);
    if (grant) grants.set(secret, grant);
    return secret;
  }

  function idToken(user, nonce = undefined) {
    const iat = Math.floor(Date.now() / 1000);
    const identity = { sub: user, email: `${user}@example.com`, email_verified: true, groups: groups[user] };
    const claims = { iss: url, aud: clientId, iat, exp: iat + 300, nonce, jti: randomUUID(), ...identity };
    const signed = `${encoded({ alg: "RS256", kid: "key" })}.${encoded(claims)}`;
    const signature = sign("sha256", Buffer.from(signed), privateKey).toString("base64url");
    secrets.push(signature);
    return `${signed}.${signature}`;
  }

  function loginPage(query) {
    const links = Object.keys(groups).map((user) => {
      const code = newSecret({ user, nonce: query.get("nonce"), challenge: query.get("code_challenge") });
      return `<a href="${query.get("redirect_uri")}?${new URLSearchParams({ code, state: query.get("state") })}">${user}</a>`;
    });
    return links.join(" ");
  }

  function tokens(form, { authorization }) {
    const isClient =
      form.get("client_secret") === clientSecret || authorization === `Basic ${btoa(`${clientId}:${clientSecret}`)}`;
    const key = form.get("code") ?? form.get("refresh_token");
    const grant = grants.get(key);
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    if (!isClient || !grant || (form.has("code") && grant.challenge !== challenge)) return undefined;
    grants.delete(key);
    return {
      token_type: "Bearer",
      expires_in: 300,
      access_token: newSecret(),
      refresh_token: newSecret({ user: grant.user }),
      id_token: idToken(grant.user, grant.nonce),
    };
  }

  const { port } = await startReceiver(({ url: path, headers, body }, response) => {
    const { pathname, searchParams } = new URL(path, url);
    if (pathname === "/login") return response.setHeader("content-type", "text/html").write(loginPage(searchParams));
    const answer = {
      "/.well-known/openid-configuration": () => ({
        issuer: url,
        authorization_endpoint: `${url}/login`,
        token_endpoint: `${url}/token`,
        jwks_uri: `${url}/keys`,
        id_token_signing_alg_values_supported: ["RS256"],
      }),
      "/keys": () => ({ keys: [{ ...publicKey.export({ format: "jwk" }), kid: "key", alg: "RS256", use: "sig" }] }),
      "/token": () => tokens(new URLSearchParams(`${body}`), headers),
    }[pathname]?.();
    response.writeHead(answer ? 200 : 400, { "content-type": "application/json" });
    response.write(JSON.stringify(answer ?? { error: "invalid_grant" }));
  }, tls);
  // The name makes it another site than 127.0.0.1, as a real issuer is, which matters for cookies.
  const url = `https://localhost:${port}`;
  const caFile = folderWith({ "ca.crt": tls.ca })("ca.crt");
  const apiServerFlags = [
    `--oidc-issuer-url=${url}`,
    `--oidc-client-id=${clientId}`,
    `--oidc-ca-file=${caFile}`,
    "--oidc-username-claim=email",
    "--oidc-groups-claim=groups",
  ];
  return { url, caFile, clientSecret, apiServerFlags, groups, secrets, idToken };
}
