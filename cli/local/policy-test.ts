// Runs policies against the examples beside them.

import { existsSync } from "node:fs";
import { UserError } from "../../lib/errors.ts";
import { type Finding, findingsOf } from "../../reports/findings.ts";
import { describeTarget } from "../../reports/targets.ts";
import { emit } from "../environment.ts";
import { EXIT_NO } from "../exit.ts";
import { printable, styled } from "../terminal/style.ts";
import { addPolicies, policyFilesIn } from "./policies.ts";
import { judgeFiles, readConfig } from "./scan.ts";

async function judge(file: string, examples: string): Promise<Finding[]> {
  const config = readConfig({ ruleset: [] });
  await addPolicies(config, [file]);
  const { report } = await judgeFiles(config, [examples], {});
  return [...findingsOf(report)];
}

/** Each policy must give the wanted result at least once, and each object must get it. */
function problemsIn(findings: Finding[], wanted: "Passed" | "Failed"): string[] {
  const hits = findings.filter(({ status }) => status === wanted);
  const rules = new Set(hits.map(({ rule }) => rule.id));
  const objects = new Set(hits.map(({ target }) => describeTarget(target)));
  const isWrong = ({ status, target }: Finding) =>
    status === "Errored" ||
    (wanted === "Passed" ? status === "Failed" : status === "Passed" && !objects.has(describeTarget(target)));
  const wrong = findings
    .filter(isWrong)
    .map(
      ({ rule, status, target, message }) =>
        `${rule.id} is ${status} for ${describeTarget(target) || "all"}: ${message}`,
    );
  const untried = [...new Set(findings.map(({ rule }) => rule.id))].filter((id) => !rules.has(id));
  return [...wrong, ...untried.map((id) => `${id} is ${wanted} for no example. Add one.`)];
}

export async function testPolicies(path: string): Promise<void> {
  const files = Object.entries(policyFilesIn([path])).flatMap(([file, text]) =>
    /ValidatingAdmissionPolicy\b/.test(text) ? [file] : [],
  );
  if (files.length === 0)
    throw new UserError(`${path} has no ValidatingAdmissionPolicy. Name a policy's file or folder.`);
  for (const file of files)
    for (const [word, wanted] of [
      ["pass", "Passed"],
      ["fail", "Failed"],
    ] as const) {
      const examples = file.replace(/(\.\w+)?$/, `.${word}$1`);
      const problems = existsSync(examples)
        ? problemsIn(await judge(file, examples), wanted)
        : [`There is no such file. Put objects into it that must ${word}.`];
      emit(
        `${problems.length ? styled("red", "Wrong") : styled("green", "Right")}  ${printable(examples)}\n${problems.map((line) => `  ${printable(line)}\n`).join("")}`,
      );
      if (problems.length) process.exitCode = EXIT_NO;
    }
}
