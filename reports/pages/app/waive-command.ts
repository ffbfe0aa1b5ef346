// The command that waives a finding. It prints the waiver and needs no cluster, so a team can run it.
import type { PageRule } from "./data.ts";

const quoted = (word: string) => (/^[-\w./:=@]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** `object` and `detail` are as the page shows them. */
export function waiveCommand({ key, id }: PageRule, object: string, detail: string): string {
  const [, kind, namespace, name] = /^(\S+) (?:([^/\s]+)\/)?(.+)$/.exec(object) ?? [];
  const [, part, partName] = /^(container|volume): ([^,]+)/.exec(detail) ?? [];
  const target = !kind
    ? ["--only", "kind=*"]
    : kind === "Namespace"
      ? ["-n", `${name}`]
      : [`${kind}/${name}`, ...(namespace ? ["-n", namespace] : [])];
  const own = `${name ?? "cluster"}-${id}`
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  const rule = key.split("/").slice(0, 2).join("/");
  const words = [
    own,
    ...target,
    "--rule",
    rule,
    ...(part ? ["--only", `${part}=${partName}`] : []),
    "--justification",
    "WHY IT IS ACCEPTABLE",
    "--dry-run",
  ];
  return `kubectl diki waiver create ${words.map(quoted).join(" ")}`;
}
