// Reads a container's command line as Kubernetes' components do.
import type { Container } from "../../../kube/kinds.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import { NoEvidence } from "../check.ts";

export interface Flags {
  /** The last value, which is the one that applies. A lone flag has an empty one. */
  value(name: string): string | undefined;
  /** A lone boolean flag means true. */
  switch(name: string): string | undefined;
  /** The entries of a comma-separated flag, over all its repeats. */
  list(name: string): string[] | undefined;
}

/** Any other text stays as it is. */
export function goBoolean(text: string | undefined): string | undefined {
  return text?.replace(/^(1|t|T|TRUE|True)$/, "true").replace(/^(0|f|F|FALSE|False)$/, "false");
}

/** With `envPrefix`, a variable such as ETCD_AUTO_TLS stands for a flag that is absent. Unless `isWhole`, an absent one may be set. */
export function flagsOf(
  { command = [], args = [], env = [], envFrom }: Container,
  envPrefix?: string,
  isWhole = true,
): Flags {
  const tokens = [...command, ...args];
  const given = new Map<string, string[]>();
  for (const [index, token] of tokens.entries()) {
    const [, written, inline] = /^\s*--?([^-=\s][^=\s]*)(?:[=\s](.*))?$/s.exec(token) ?? [];
    if (!written) continue;
    const next = tokens[index + 1] ?? "";
    const name = written.replaceAll("_", "-");
    addToGroup(given, name, (inline ?? (next.startsWith("-") ? "" : next)).trim());
  }

  function valuesOf(name: string): string[] | undefined {
    if (/(^|\/)(ba|a|da)?sh$/.test(tokens[0] ?? ""))
      throw new NoEvidence("A shell starts this component, so its flags cannot be told.");
    const variable =
      envPrefix && env.findLast((one) => one.name === envPrefix + name.toUpperCase().replaceAll("-", "_"));
    const values =
      given.get(name) ?? (variable ? [variable.valueFrom ? "$(unknown)" : (variable.value ?? "")] : undefined);
    if (values?.some((one) => /\$\(\w+\)/.test(one)) || (!values && envPrefix && envFrom?.length))
      throw new NoEvidence(`The value of --${name} comes from the environment, so it cannot be told.`);
    if (!values && !isWhole)
      throw new NoEvidence(`The evidence does not show all settings of the program, so --${name} cannot be told.`);
    return values;
  }
  const value = (name: string) => valuesOf(name)?.at(-1);
  return {
    value,
    switch: (name) => (value(name) === "" ? "true" : goBoolean(value(name))),
    list: (name) =>
      valuesOf(name)?.flatMap((one) =>
        one
          .split(",")
          .map((entry) => entry.trim())
          .filter(Boolean),
      ),
  };
}
