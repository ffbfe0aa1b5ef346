import { setting } from "./causes.ts";
import type { Verdict } from "./verdict.ts";

const SECONDS: Record<string, number> = { ns: 1e-9, us: 1e-6, µs: 1e-6, μs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 };
const PART = /(\d+(?:\.\d*)?|\.\d+)(ns|[uµμm]s|s|m|h)/g;

/** A duration as Go writes it, such as `1h30m`. Undefined if it is none. */
export function durationSeconds(text: string): number | undefined {
  const unsigned = text.replace(/^[-+]/, "");
  if (unsigned === "0") return 0;
  if (!unsigned || unsigned.length > 100 || unsigned.replace(PART, "")) return undefined;
  const total = [...unsigned.matchAll(PART)].reduce(
    (sum, [, amount, unit = ""]) => sum + Number(amount) * (SECONDS[unit] ?? 0),
    0,
  );
  return text.startsWith("-") ? -total : total;
}

export function judgeIdleTimeout(timeout: string): Verdict {
  const seconds = durationSeconds(timeout);
  const details = `streamingConnectionIdleTimeout: ${timeout}`;
  if (seconds === undefined) return { status: "Errored", message: "The idle timeout is not a duration.", details };
  if (seconds < 300 || seconds > 4 * 3600)
    return {
      status: "Failed",
      message: "The idle timeout is not between 5m and 4h.",
      details,
      facts: [setting("streamingConnectionIdleTimeout", timeout)],
    };
  return {
    status: "Passed",
    message: "The idle timeout is between 5m and 4h.",
    details: seconds === 300 ? undefined : details,
  };
}
