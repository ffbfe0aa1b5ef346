import { UserError } from "../lib/errors.ts";
import { conformOrThrow } from "../lib/input/conform.ts";
import { readTextFile } from "../lib/input/text.ts";
import type { Delivery } from "./delivery/delivery.ts";
import { type Output, outputSchema } from "./types.ts";

// A store named by a URL, for someone who has no cluster.

export const ARCHIVE_URL: RegExp = /^(s3|postgres(ql)?|opensearch(\+https?)?):\/\//;

const OWN_PARAMETERS: Record<string, string[]> = {
  s3: ["endpoint", "region"],
  postgresql: ["table", "sslmode"],
  openSearch: ["region"],
};

function typeOf({ protocol }: URL): "s3" | "postgresql" | "openSearch" {
  return protocol === "s3:" ? "s3" : protocol.startsWith("postgres") ? "postgresql" : "openSearch";
}

export function parametersOf(url: URL): string[] {
  return ["ca", ...(OWN_PARAMETERS[typeOf(url)] ?? [])];
}

/** `variables` are the environment's. */
export function deliveryAt(url: URL, variables: Record<string, string | undefined>): Delivery {
  const given = (name: string) => url.searchParams.get(name) ?? undefined;
  const type = typeOf(url);
  const path = decodeURIComponent(url.pathname).replace(/^\/|\/$/g, "");
  const ca = given("ca");
  const region = given("region");
  const specs = {
    s3: {
      bucket: url.hostname,
      prefix: path && `${path}/`,
      region: region ?? variables.AWS_REGION,
      url: given("endpoint") ?? variables.AWS_ENDPOINT_URL,
    },
    postgresql: {
      url: url.host,
      database: path,
      table: given("table"),
      tls: { enabled: given("sslmode") !== "disable" },
    },
    openSearch: {
      url: `${url.protocol.endsWith("http:") ? "http" : "https"}://${url.host}`,
      index: path || undefined,
      aws: region && { region },
    },
  };
  const login = (user: string, password: string) => ({
    username: [user, decodeURIComponent(url.username) || variables[user]],
    password: [password, decodeURIComponent(url.password) || variables[password]],
  });
  const aws = (name: string) => [name, variables[name]];
  const wanted =
    type === "s3" || region
      ? { accessKeyID: aws("AWS_ACCESS_KEY_ID"), secretAccessKey: aws("AWS_SECRET_ACCESS_KEY") }
      : type === "postgresql"
        ? login("PGUSER", "PGPASSWORD")
        : login("OPENSEARCH_USERNAME", "OPENSEARCH_PASSWORD");
  const entries = Object.entries(wanted) as [string, [string, string | undefined]][];
  const missing = entries.flatMap(([, [variable, value]]) => (value ? [] : [variable]));
  const isOpen = type === "openSearch" && !region && missing.length === entries.length;
  const name = `${url.protocol}//${url.host}${url.pathname}`;
  if (missing.length && !isOpen) throw new UserError(`${name} needs credentials. Set ${missing.join(" and ")}.`);
  const credentials = Object.fromEntries([
    ...entries.map(([key, [, value = ""]]) => [key, value]),
    ["sessionToken", variables.AWS_SESSION_TOKEN ?? ""],
  ]);
  const output = conformOrThrow<Output>(outputSchema, JSON.parse(JSON.stringify({ [type]: specs[type] })), name);
  return {
    name,
    optional: false,
    output,
    credentials: isOpen ? undefined : credentials,
    ca: ca && readTextFile(ca, 1),
  };
}
