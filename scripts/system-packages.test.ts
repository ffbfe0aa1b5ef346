import { chmodSync, existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../lib/package.ts";
import { command, folderWith } from "../test/support/cli.ts";

const MACHINE = {
  micromamba: "",
  pgbouncer: "",
  chromium: "",
  env: 'exec /usr/bin/env "$@"',
  sudo: 'shift; [ "$1" = true ] || exec "$@"',
  "apt-get": 'echo "$@" >>"$0.log"',
};

/** Runs the script where PATH has only these shell scripts. */
async function setUpWith(programs) {
  const present = Object.entries(programs).filter(([, script]) => script !== undefined);
  const bin = folderWith(Object.fromEntries(present.map(([name, script]) => [name, `#!/bin/sh\n${script}\n`])));
  for (const [name] of present) chmodSync(bin(name), 0o755);
  const script = packagePath("scripts", "system-packages.mjs");
  const { code, stderr } = await command([process.execPath, script], { env: { PATH: bin() } });
  return { code, stderr, asked: existsSync(bin("apt-get.log")) ? readFileSync(bin("apt-get.log"), "utf8") : "" };
}

test("only what is missing is installed, and that is said", async () => {
  expect(await setUpWith(MACHINE)).toEqual({
    code: 0,
    stderr: "The tests need the system packages poppler-utils. Installing them with apt-get.\n",
    asked: "update -qq\ninstall -qq --no-install-recommends poppler-utils\n",
  });
  expect(await setUpWith({ ...MACHINE, pdftotext: "" })).toEqual({ code: 0, stderr: "", asked: "" });
});

test.for([
  ["apt-get fails", { "apt-get": "exit 100" }, /Run this.*\n.*sudo apt-get install .* poppler-utils\n$/],
  ["there is no apt-get", { "apt-get": undefined }, /poppler-utils.*with your package manager/],
  ["nothing can fetch the servers", { micromamba: undefined }, /micromamba, mamba or conda.*Run this/],
])("it stops with the way out if %s", async ([, changes, message]) => {
  expect(await setUpWith({ ...MACHINE, ...changes })).toEqual({
    code: 1,
    stderr: expect.stringMatching(message),
    asked: "",
  });
});
