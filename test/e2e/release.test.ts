// The image and the workflow, as far as plain commands can try them.
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_VERSION, packagePath } from "../../lib/package.ts";
import { findPrograms } from "../../sandbox/programs.ts";
import { command, folderWith, ONLINE } from "../support/cli.ts";
import { CHECKERS } from "../support/install.ts";
import { expectVisibleLibraries } from "../support/libraries.ts";
import { quietMachine } from "../support/sandbox.ts";

test("the Dockerfile's steps give a program that scans without node_modules, and whose libraries Trivy lists", {
  tags: "release",
  timeout: 600_000,
}, async () => {
  const root = folderWith();
  const ignored = readFileSync(packagePath(".dockerignore"), "utf8").split("\n");
  const image = {};
  for (const [, instruction, rest] of readFileSync(packagePath("Dockerfile"), "utf8").matchAll(/^([A-Z]+) (.*)$/gm)) {
    image[instruction] = rest;
    const cwd = root(image.WORKDIR ?? "");
    mkdirSync(cwd, { recursive: true });
    if (instruction === "RUN")
      expect(await command(["/bin/sh", "-c", rest], { cwd, env: ONLINE })).toMatchObject({ code: 0 });
    if (instruction !== "COPY") continue;
    const words = rest.split(" ").filter((word) => !word.startsWith("--"));
    const to = words.pop();
    for (const source of words)
      cpSync(
        rest.includes("--from") ? root(source) : packagePath(source),
        join(cwd, to, to.endsWith("/") ? basename(source) : ""),
        {
          recursive: true,
          filter: (path) => !ignored.some((name) => name && path === packagePath(name)),
        },
      );
  }
  const [program, script] = JSON.parse(image.ENTRYPOINT);
  const run = async (...args) => (await command([program, root(script), ...args])).stdout;
  expect([image.USER, await run("--version")]).toEqual(["65532:65532", `${PACKAGE_VERSION}\n`]);
  expect(await run("scan", "--from", packagePath("examples", "workloads.yaml"))).toContain("log-shipper");
  expect(await run("issue-certificate", "1", "localhost")).toContain("BEGIN CERTIFICATE");
  await expectVisibleLibraries(root(image.WORKDIR));
});

test.for(["diki-operator", "gardener-extension-diki"])("the chart %s has the package's version", (chart) => {
  expect(readFileSync(packagePath("charts", chart, "Chart.yaml"), "utf8")).toContain(
    `version: ${PACKAGE_VERSION}\nappVersion: ${PACKAGE_VERSION}\n`,
  );
});

test("the workflow passes actionlint", async () => {
  const { actionlint } = await findPrograms(CHECKERS, quietMachine());
  expect(await command([actionlint, packagePath(".github", "workflows", "ci.yaml")])).toMatchObject({
    code: 0,
    stdout: "",
  });
});
