// A Kustomization's `postBuild`: its variables, and what they do to each object.

import { messageOf } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { shortHash } from "../../digests.ts";
import { type Deployment, listAt, textAt } from "../deployment.ts";
import { withVariables } from "./variables.ts";

/** Stands for a value that only the cluster has. It is valid as a name, a host and a label. */
const UNKNOWN = "unknown";
const DISABLED = /^ {4}kustomize\.toolkit\.fluxcd\.io\/substitute: disabled$/m;

interface Variables {
  /** Undefined for one whose value is not in the files. */
  byName: Map<string, string | undefined>;
  /** A ConfigMap or a Secret that is not in the files. It can set any variable that nothing after it sets. */
  unseen?: string;
}

const entriesAt = (value: unknown, path: string) =>
  Object.entries(isRecord(dig(value, path)) ? (dig(value, path) as object) : {});

async function variablesOf({ release, lookup }: Deployment): Promise<Variables> {
  const variables: Variables = { byName: new Map() };
  const set = (name: string, value?: string) => variables.byName.set(name, value?.replaceAll("\n", ""));
  for (const reference of listAt(release, "spec.postBuild.substituteFrom")) {
    const kind = `${dig(reference, "kind")}`;
    const name = `${dig(reference, "name")}`;
    const found = await lookup(kind, name, textAt(release, "metadata.namespace"));
    // Even an optional one may exist in the cluster.
    if (!found) {
      variables.unseen = `the ${kind} ${name}`;
      variables.byName.clear();
    }
    const decoded = (text: string) => (kind === "Secret" ? Buffer.from(text, "base64").toString() : text);
    const values = [
      ...entriesAt(found, "data").map(([key, text]) => [key, `${text}`.startsWith("ENC[") ? text : decoded(`${text}`)]),
      ...entriesAt(found, "stringData"),
    ];
    for (const [key, text] of values) set(`${key}`, `${text}`.startsWith("ENC[") ? undefined : `${text}`);
  }
  for (const [name, value] of entriesAt(release, "spec.postBuild.substitute")) set(name, `${value ?? ""}`);
  return variables;
}

const isDisabled = (document: string) => DISABLED.test(/^metadata:\n(?: .*\n)*/m.exec(document)?.[0] ?? "");

/**
 * `text` is what kustomize has printed. An object with a variable that only the cluster knows is judged with a stand-in
 * or the variable's default, and counts as not judged too.
 */
export async function substituted(deployment: Deployment, text: string): Promise<{ text: string; doubted: string[] }> {
  const { byName, unseen } = await variablesOf(deployment);
  const doubted: string[] = [];
  const isOn =
    byName.size > 0 || unseen || textAt(deployment.release, "spec.postBuild.substituteStrategy") === "Always";
  function doubt(document: string, cause: string): void {
    doubted.push(shortHash(document));
    deployment.leaveUnjudged(cause);
  }
  function substitute(document: string): string {
    if (!document.includes("$") || isDisabled(document)) return document;
    function variable(name: string): string {
      const value = byName.get(name);
      if (value !== undefined || !(byName.has(name) || unseen)) return value ?? "";
      doubt(
        document,
        `it takes variables ${byName.has(name) ? "that are encrypted" : `from ${unseen}, which is not in the files`}.`,
      );
      return new RegExp(`\\$\\{${name}(:[-=]|=)`).test(document) ? "" : UNKNOWN;
    }
    try {
      return withVariables(document, variable);
    } catch (error) {
      doubt(document, messageOf(error));
      return document;
    }
  }
  return {
    text: isOn
      ? text
          .split(/^---\n/m)
          .map(substitute)
          .join("---\n")
      : text,
    doubted,
  };
}
