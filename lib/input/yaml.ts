import yaml from "js-yaml";
import { UserError } from "../errors.ts";
import { followMerges, MergeError } from "./yaml-merges.ts";

export const MAX_DEPTH: number = 100;

type Plain = [tag: string, pattern: RegExp, construct: (text: string) => unknown];

function scalar([tag, pattern, construct]: Plain): yaml.Type {
  return new yaml.Type(`tag:yaml.org,2002:${tag}`, {
    kind: "scalar",
    resolve: (text: string | null) => pattern.test(text ?? ""),
    construct,
  });
}

/** YAML 1.1, as Kubernetes reads it: `privileged: yes` is true there. */
export const TRUE_WORDS: RegExp = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
export const FALSE_WORDS: RegExp = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;

function toNumber(text: string): number {
  const digits = text.replace(/^[-+]|_/g, "");
  return (text.startsWith("-") ? -1 : 1) * Number(/^0[0-7]+$/.test(digits) ? `0o${digits}` : digits);
}

const NULL: Plain = ["null", /^(~|null|Null|NULL|)$/, () => null];

/** The scalars without quotes that are not text to Kubernetes. */
const KUBERNETES_SCALARS: Plain[] = [
  NULL,
  ["bool", new RegExp(`${TRUE_WORDS.source}|${FALSE_WORDS.source}`), (text) => TRUE_WORDS.test(text)],
  ["int", /^[-+]?(\d[\d_]*|0x[\da-fA-F]+|0o[0-7]+|0b[01]+)$/, toNumber],
  ["float", /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/, Number],
];

const schemaOf = (plain: Plain[]) =>
  yaml.FAILSAFE_SCHEMA.extend({ implicit: [...plain.map(scalar), scalar(["merge", /^<<$/, (text) => text])] });

/** To kubectl, a tag that it does not know changes nothing. */
const TAGS = [
  new yaml.Type("tag:yaml.org,2002:binary", {
    kind: "scalar",
    construct: (text) => Buffer.from(text ?? "", "base64").toString(),
  }),
  ...(["scalar", "sequence", "mapping"] as const).map(
    (kind) => new yaml.Type("", { kind, multi: true, construct: (value) => value ?? "" }),
  ),
];

const SCHEMAS = {
  /** Scalars stay text, so that an id `2001` or a version `1.10` is what the user typed. `conform` gives them types. */
  text: schemaOf([NULL]),
  kubernetes: schemaOf(KUBERNETES_SCALARS).extend({ explicit: TAGS }),
};

/** Aliases can make a small file a huge or endless tree. Without them there are fewer values than characters. */
export function expandsTooFar(documents: unknown[], budget: number): boolean {
  let left = budget;
  const spend = (cost: number) => {
    left -= cost;
    return left < 0;
  };
  function exceeds(value: unknown, depth: number): boolean {
    if (spend(typeof value === "string" ? 1 + value.length / 10 : 1) || depth > MAX_DEPTH) return true;
    if (typeof value !== "object" || value === null) return false;
    return Object.keys(value).some(
      (key) => spend(Math.floor(key.length / 10)) || exceeds(value[key as keyof object], depth + 1),
    );
  }
  return documents.some((document) => exceeds(document, 0));
}

function limitAliases(text: string, documents: unknown[], place: string): void {
  if (text.includes("&") && text.includes("*") && expandsTooFar(documents, text.length + 100_000))
    throw new UserError(
      `${place}: its aliases add over 100,000 values, 1 MB of text or ${MAX_DEPTH} levels. Write them out.`,
    );
}

export interface YamlSource {
  /** Names the text in errors. */
  origin: string;
  scalars: keyof typeof SCHEMAS;
  /** The line on which the text starts in its file. */
  line?: number;
  /** Of two equal keys the last counts, instead of being an error. */
  lastKeyWins?: boolean;
}

/** The documents of a YAML or JSON text, without the empty ones. */
export function parseYaml(text: string, { origin, scalars, line = 1, lastKeyWins }: YamlSource): unknown[] {
  let documents: unknown[];
  try {
    // A merge key is written as such, or has a tag.
    const listener = /<<|!/.test(text) ? followMerges(text.length + 100_000, Boolean(lastKeyWins)) : undefined;
    documents = yaml.loadAll(text, null, { schema: SCHEMAS[scalars], json: lastKeyWins, listener });
  } catch (error) {
    if (error instanceof MergeError)
      throw new UserError(`${origin}:${line}: not valid YAML: ${error.message}. Write them out.`);
    if (!(error instanceof yaml.YAMLException)) throw error;
    // The library's own message quotes the text, which may hold credentials.
    throw new UserError(
      `${origin}:${line + (error.mark?.line ?? 0)}: not valid YAML: ${error.reason}. Correct that line.`,
    );
  }
  limitAliases(text, documents, `${origin}:${line}`);
  return documents.filter((document) => document !== null && document !== undefined);
}

export function parseOneYaml(text: string, source: YamlSource): unknown {
  const documents = parseYaml(text, source);
  if (documents.length > 1)
    throw new UserError(`${source.origin}: holds ${documents.length} YAML documents. Merge them into one.`);
  return documents[0];
}

export function toYaml(...documents: unknown[]): string {
  return documents
    .map((document) => yaml.dump(document, { lineWidth: -1, noRefs: true, skipInvalid: true }))
    .join("---\n");
}
