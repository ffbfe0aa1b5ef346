// How a process was started. /proc tells its variables and its folder only to those who may trace it, which the
// collector's pod mostly may not. Then its static pod's manifest or its systemd unit does.

import { posix } from "node:path";
import { load } from "js-yaml";
import * as v from "valibot";
import { UserError } from "../../../../lib/errors.ts";
import { wordsIn } from "./command-line.ts";
import type { Host } from "./host.ts";
import type { Running } from "./processes.ts";
import { UNIT_FOLDERS } from "./programs.ts";

/** What cannot be told is absent. */
export interface Start {
  environment?: Record<string, string>;
  folder?: string;
  /** The arguments that its unit gives it. */
  words?: string[];
}

function variablesIn(assignments: string[]): Record<string, string> {
  return Object.fromEntries(
    assignments.map((one) => /^([^=]+)=(.*)$/s.exec(one)?.slice(1) ?? []).filter(([name]) => name),
  );
}

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const manifest = v.object({
  spec: v.object({
    containers: v.array(
      v.object({
        command: v.optional(v.array(v.string()), []),
        workingDir: v.optional(v.string()),
        env: v.nullish(
          v.array(
            v.object({ name: v.string(), value: v.optional(v.string(), ""), valueFrom: v.optional(v.unknown()) }),
          ),
          [],
        ),
        envFrom: v.nullish(v.array(v.unknown()), []),
      }),
    ),
  }),
});

function fromManifest(host: Host, { name }: Running, manifests: string[]): Start {
  const [own, ...others] = manifests
    .flatMap(
      (path) => orNothing(() => v.parse(manifest, load(host.text(path) ?? "", { json: true })).spec.containers) ?? [],
    )
    .filter(({ command }) => posix.basename(command[0] ?? "") === name);
  if (!own || others.length || own.envFrom.length) return {};
  return {
    folder: own.workingDir,
    environment: Object.fromEntries(
      own.env.map(({ name, value, valueFrom }) => [name, valueFrom ? "$(unknown)" : value]),
    ),
  };
}

const linesOf = (text: string) =>
  text
    .replace(/^[ \t]*[#;].*\n?/gm, "")
    .replace(/\\\r?\n/g, " ")
    .split("\n")
    .map((line) => line.trim());

/** The values of each key of a unit and its drop-ins. An empty one clears those before it. */
function settingsOf(host: Host, unit: string): Map<string, string[]> {
  const main = UNIT_FOLDERS.map((folder) => host.text(`${folder}/${unit}`)).find((text) => text !== undefined);
  // Of drop-ins with one name, that of the first folder counts.
  const dropIns = new Map(
    UNIT_FOLDERS.toReversed()
      .flatMap((folder) => [...host.children(`${folder}/service.d`), ...host.children(`${folder}/${unit}.d`)])
      .filter((path) => path.endsWith(".conf"))
      .map((path) => [posix.basename(path), path]),
  );
  const texts = [main, ...[...dropIns.keys()].sort().map((name) => host.text(dropIns.get(name) ?? ""))];
  const settings = new Map<string, string[]>();
  for (const line of texts.flatMap((text) => linesOf(text ?? ""))) {
    const [, key, value] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
    if (key) settings.set(key, value ? [...(settings.get(key) ?? []), value] : []);
  }
  return settings;
}

function variablesOfFile(host: Host, setting: string): string[] {
  const path = setting.replace(/^-/, "");
  const text = /[*?[%]/.test(path) ? undefined : (host.text(path) ?? (path === setting ? undefined : ""));
  if (text === undefined) throw new UserError(`${path} cannot be read`);
  return linesOf(text).map((line) => line.replace(/\s*=\s*(["']?)(.*)\1$/, "=$2"));
}

function fromUnit(host: Host, { name, unit }: Running): Start {
  if (!unit) return {};
  const settings = settingsOf(host, unit);
  const values = (key: string) => settings.get(key) ?? [];
  const [program = "", ...words] = wordsIn(values("ExecStart").at(-1) ?? "");
  // A script in between can set anything.
  if (posix.basename(program) !== name) return {};
  const folder = values("WorkingDirectory").at(-1)?.replace(/^-/, "") ?? "/";
  const variables = () => [
    ...values("Environment").flatMap(wordsIn),
    ...values("EnvironmentFile").flatMap((setting) => variablesOfFile(host, setting)),
  ];
  return {
    words,
    folder: /^\/[^%]*$/.test(folder) ? folder : undefined,
    environment: orNothing(() => variablesIn(variables())),
  };
}

/** `manifests` are the paths of the node's static pods. */
export function startOf(host: Host, one: Running, manifests: string[] = []): Start {
  const written = orNothing(() => (one.isPod ? fromManifest(host, one, manifests) : fromUnit(host, one)));
  const environ = host.textOrNothing(`/proc/${one.pid}/environ`);
  return {
    words: written?.words,
    folder: orNothing(() => host.linkOf(`/proc/${one.pid}/cwd`)) ?? written?.folder,
    environment: environ === undefined ? written?.environment : variablesIn(environ.split("\0")),
  };
}
