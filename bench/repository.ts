// A scan of a repository in CPU time: against Trivy, against its renders, and again after one file has changed.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute } from "node:path";
import { annexOf } from "../reports/annex.ts";
import { pinnedProgram } from "../sandbox/programs.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { quietMachine } from "../test/support/sandbox.ts";
import { goal, show } from "./measure.ts";

/** The sum of the times that bash's `times` has printed. */
function secondsIn(text) {
  const times = [...text.matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

/** With that of the programs which it starts. Exit code 2 is a gate's verdict. */
function cpuOf(command, cwd, env = {}) {
  const script = '"$@" >/dev/null; code=$?; times; exit $code';
  const options = { cwd, env: { ...process.env, LC_ALL: "C", ...env }, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", ...command], options);
  if (status !== 0 && status !== 2) throw new Error(`${command.join(" ")} ended with ${status}: ${stderr}`);
  return secondsIn(`${stdout}`);
}

/** helm and kubectl behind scripts that note each run's CPU time. A chart's second render is in the other zone. */
async function timedPrograms(file) {
  for (const name of ["helm", "kubectl"]) {
    const script = `#!/bin/bash
IS_INNER=1 "${await pinnedProgram(name, quietMachine())}" "$@"; code=$?
[[ $IS_INNER || $1 = version || $TZ = Etc/GMT+12 ]] || times >> "${file("times")}"
exit $code
`;
    writeFileSync(file(name), script, { mode: 0o700 });
  }
  return [dirname(file("helm")), process.env.PATH].join(delimiter);
}

export default async function repository(folder) {
  const file = folderWith({ times: "" });
  const copy = file("repository");
  cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
  const env = { PATH: await timedPrograms(file), DIKI_RENDER_CACHE: file("cache") };
  const scan = (...flags) => cpuOf([process.execPath, CLI, "scan", "--from=.", ...flags], copy, env);

  const first = scan(`--output=${file("first.json")}`);
  const renders = secondsIn(readFileSync(file("times"), "utf8"));
  show("a first scan", first, "s of CPU");
  show("one of each of its renders", renders, "s of CPU");

  const { places = {} } = annexOf(JSON.parse(readFileSync(file("first.json"), "utf8")));
  const changed = Object.values(places).find((one) => !isAbsolute(one.file) && /\.ya?ml$/.test(one.file))?.file;
  if (!changed) throw new Error(`${folder} has no YAML file with a finding, so there is none to change.`);
  appendFileSync(file("repository", changed), "\n# changed\n");
  const gate = scan(`--baseline=${file("first.json")}`, "--fail-on=high");
  show(`a gate after a change to ${changed}`, gate, "s of CPU");
  goal("that gate / the first scan", gate / first, { atMost: 0.2 });

  const { TRIVY_BINARY: trivy } = process.env;
  if (!trivy) return console.log("  Set TRIVY_BINARY to compare with Trivy.");
  const offline = ["--skip-check-update", "--skip-version-check", "--disable-telemetry"];
  const peer = cpuOf([trivy, "config", ...offline, `--cache-dir=${file("trivy")}`, "."], copy);
  show("trivy config", peer, "s of CPU");
  if (renders > peer / 2) goal("the first scan / its renders", first / renders, { atMost: 1.2 });
  else goal("the first scan / trivy config", first / peer, { atMost: 0.5 });
}
