import type { Pod } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { lineBreaksOf } from "./bytes.ts";

// `kubectl cluster-info dump` prints the nodes, then each namespace's lists from events to pods, then those pods' logs.

const MARKS = ["\n==== START logs for container ", "==== END logs for container ", "\n"] as const;

export interface Dump {
  /** Drops the logs. Their line breaks stay, so lines keep their numbers. */
  withoutLogs(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
  sawDocument(kind: unknown): void;
  sawPod(pod: Pod): void;
  /** Throws if the input is a dump that is cut off, or has logs and is no dump. */
  end(): void;
}

/** A file in a folder is a dump only as JSON: in YAML, the marks of a log could hide what kubectl would apply. */
export function followDump(origin: string, isNamed: boolean): Dump {
  const first: unknown[] = [];
  let last = undefined as unknown;
  let logs = 0;
  let containers = 0;
  let state = 0;
  return {
    async *withoutLogs(chunks) {
      let rest: Buffer = Buffer.alloc(0);
      let mayBeDump: boolean | undefined = isNamed || undefined;
      const pass = (length: number) => {
        const piece = rest.subarray(0, length);
        rest = rest.subarray(length);
        return state === 0 ? piece : lineBreaksOf(piece);
      };
      for await (const chunk of chunks) {
        mayBeDump ??= /^\s*\{/.test(chunk.toString("utf8", 0, 100));
        rest = Buffer.concat([rest, chunk]);
        for (let at = rest.indexOf(MARKS[state] ?? ""); mayBeDump && at >= 0; at = rest.indexOf(MARKS[state] ?? "")) {
          yield pass(at);
          state = (state + 1) % MARKS.length;
          if (state === 2) logs++;
        }
        yield pass(Math.max(0, rest.length - MARKS[0].length));
      }
      yield pass(rest.length);
    },
    sawDocument(kind) {
      if (first.length < 2) first.push(kind);
      last = kind;
    },
    sawPod({ spec }) {
      containers += spec.containers.length;
    },
    end() {
      const isDump = first[0] === "NodeList" && (first[1] === "EventList" || logs > 0);
      if (!isDump && (logs > 0 || state > 0))
        throw new UserError(
          `${origin}: it has a container's log, but does not start as a cluster-info dump does. Save the whole dump.`,
        );
      if (
        isDump &&
        (state === 1 || (first[1] === "EventList" && (last !== "PodList" || (logs > 0 && logs < containers))))
      )
        throw new UserError(`${origin}: the cluster-info dump is cut off, so objects are missing. Save it again.`);
    },
  };
}
