// The command that waives one cause. It prints the waiver and needs no cluster, so a team can run it.
// It runs in the browser too.

type Target = Record<string, string>;

/** One finding, as a waiver names it. Nothing in it is a pattern, and a key that `place` lacks the finding lacks too. */
export interface Waivable {
  place: Target;
  /** Mostly one. A Service can have several external addresses, and is one finding. */
  causes: string[];
}

/** A page stores each of these once, however many findings share it. */
export interface WaiveWords {
  /** The object, and the part of it. */
  place: string;
  causes: string;
}

/** For a POSIX shell. A control character would not survive being printed, so it is written as bash and zsh read it. */
function forShell(word: string): string {
  if (/^[-\w./:=@,]+$/.test(word)) return word;
  const escaped = (character: string) => `'$'\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}''`;
  return `'${word.replaceAll("'", "'\\''").replace(/\p{Cc}/gu, escaped)}'`;
}

export function wordsOfPlace(place: Target): string {
  const { namespace, ...rest } = place;
  const { kind = "", name, ...part } = rest;
  const isObject = name !== undefined && /^[A-Z]\w*$/.test(kind);
  const words = [
    ...(isObject ? [`${kind}/${name}`] : []),
    ...(namespace ? ["-n", namespace] : []),
    ...Object.entries(isObject ? part : rest).flatMap(([key, value]) => ["--only", `${key}=${value}`]),
  ];
  return words.map(forShell).join(" ");
}

export function wordsOfCauses(causes: string[]): string {
  return causes.map((cause) => `--cause ${forShell(cause)}`).join(" ");
}

/** `rule` is RULESET/ID. */
export function waiveCommand(rule: string, { place, causes }: WaiveWords): string {
  const words = ["kubectl diki waive", forShell(rule), place, causes];
  return `${words.filter(Boolean).join(" ")} --justification 'WHY IT IS ACCEPTABLE' --dry-run`;
}
