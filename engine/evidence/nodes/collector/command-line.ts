// The flags of a command line, without any value that could be a secret.

/** Only these flags keep their value. */
const HARMLESS =
  /(file|-dir|-path|config|-port|-address|-admission-plugins|auto-tls|client-cert-auth)$|^(feature-gates|authorization-mode|anonymous-auth|hostname-override|protect-kernel-defaults|streaming-connection-idle-timeout|rotate(-server)?-certificates|make-iptables-util-chains|seccomp-default|pod-max-pids|tls-min-version|tls-cipher-suites|profiling|use-service-account-credentials|service-account-(lookup|extend-token-expiration)|terminated-pod-gc-threshold|admission-control|audit-log-max\w+|request-timeout|kubelet-(client-(key|certificate)|certificate-authority)|start-control-plane)$/;

/** In the form of a variable, which rules already know as a value that cannot be told. */
const HIDDEN = "$(hidden)";

/** Each flag with its value as it is written, in order. */
export function* writtenFlags(words: string[]): Generator<[name: string, value: string]> {
  for (let index = 0; index < words.length; index++) {
    const [, written, inline] = /^--([a-z][-\w.]{0,99})(?:=(.*))?$/s.exec(words[index] ?? "") ?? [];
    if (!written) continue;
    const name = written.replaceAll("_", "-");
    const takesNext =
      inline === undefined && (/token$|password$|secret$/.test(name) || !words[index + 1]?.startsWith("-"));
    yield [name, inline ?? (takesNext ? words[++index] : "") ?? ""];
  }
}

export function flagsIn(words: string[]): Record<string, string> {
  const flags = new Map<string, string>();
  for (const [name, given] of writtenFlags(words)) {
    const value = given && (!HARMLESS.test(name) || /:\/\/|\n/.test(given) || given.length > 4000) ? HIDDEN : given;
    const isList = /^feature-gates$|-plugins$|-suites$|^authorization-mode$/.test(name) && flags.has(name);
    flags.set(name, isList ? `${flags.get(name)},${value}` : value);
  }
  return Object.fromEntries(flags);
}

/** etcd takes each flag from a variable too, unless that is empty. Of other variables not even the name is kept. */
export function etcdFlagsIn(environment: Record<string, string>): Record<string, string> {
  return flagsIn(
    Object.entries(environment).flatMap(([variable, value]) => {
      const name = variable.slice("ETCD_".length).toLowerCase().replaceAll("_", "-");
      return /^ETCD_[A-Z_]+$/.test(variable) && value && HARMLESS.test(name) ? [`--${name}=${value}`] : [];
    }),
  );
}

/** Splits at spaces that are outside quotes, and drops the quotes. */
export function wordsIn(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
