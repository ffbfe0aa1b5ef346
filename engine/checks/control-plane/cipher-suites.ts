import { quoted } from "../../../lib/input/nearest.ts";
import { setting } from "../causes.ts";
import { refused } from "../judge.ts";
import { failed, type Verdict } from "../verdict.ts";
import type { FlagCheck } from "./flag-checks.ts";

const isWeak = (suite: string) => /CBC|RC4|3DES|^TLS_RSA_/.test(suite);
const withKeys = (...ciphers: string[]) =>
  ["ECDSA", "RSA"].flatMap((key) => ciphers.map((one) => `TLS_ECDHE_${key}_WITH_${one}`));
const REQUIRED = withKeys("AES_128_GCM_SHA256", "AES_256_GCM_SHA384");
/** All that Kubernetes' components know and that are not weak. */
export const STRONG_SUITES: string[] = [
  ...REQUIRED,
  ...withKeys("CHACHA20_POLY1305", "CHACHA20_POLY1305_SHA256"),
  "TLS_AES_128_GCM_SHA256",
  "TLS_AES_256_GCM_SHA384",
  "TLS_CHACHA20_POLY1305_SHA256",
];

export function judgeSuites(name: string, suites: string[] = [], required: string[] = []): Verdict {
  if (suites.length === 0) return failed(`${name} is not set, so Go's defaults apply.`, setting(name));
  const weak = suites.filter(isWeak);
  if (weak.length)
    return {
      status: "Failed",
      message: `${name} has weak suites.`,
      details: weak.join(", "),
      facts: weak.map((suite) => setting(name, suite)),
    };
  const missing = required.filter((suite) => !suites.includes(suite));
  if (missing.length)
    return {
      status: "Failed",
      message: `${name} lacks required suites.`,
      details: missing.join(", "),
      facts: missing.map((suite) => setting(name, `no ${suite}`)),
    };
  const unknown = suites.find((suite) => !STRONG_SUITES.includes(suite));
  if (unknown) return refused(`${name} has the unknown suite ${quoted(unknown)}`);
  return {
    status: "Passed",
    message: `${name} has ${required.length ? "the required suites and no weak one" : "no weak suite"}.`,
  };
}

export const cipherSuites: FlagCheck = {
  fix: "with --tls-cipher-suites that has the four ECDHE AES-GCM suites and no CBC, RC4, 3DES or TLS_RSA suite",
  fields: ["--tls-cipher-suites"],
  judge: (flags) => [judgeSuites("--tls-cipher-suites", flags.list("tls-cipher-suites"), REQUIRED)],
};

export const noWeakSuites: FlagCheck = {
  fix: "with --tls-cipher-suites that has no CBC, RC4, 3DES or TLS_RSA suite",
  fields: ["--tls-cipher-suites"],
  judge: (flags) => [judgeSuites("--tls-cipher-suites", flags.list("tls-cipher-suites"))],
};
