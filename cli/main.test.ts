import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../lib/package.ts";
import { cli, command } from "../test/support/cli.ts";

test("what we ship imports no source file", () => {
  const scripts = readdirSync(packagePath("dist"), { recursive: true }).filter((name) => name.endsWith(".js"));
  const importsSource = (name) => /import\("[^"]*\.ts"\)/.test(readFileSync(packagePath("dist", name), "utf8"));
  expect(scripts).toContain("cli.js");
  expect(scripts.filter(importsSource)).toEqual([]);
});

const ownEntries = readdirSync(packagePath("cli", "entries"))
  .map((file) => file.replace(/\.ts$/, ""))
  .filter((name) => name !== "all");

test.for(ownEntries)("the entry %s takes the same flags as its command in the whole program", async (entry) => {
  const words = [...entry.split("-"), "--help"];
  const whole = await command([process.execPath, packagePath("dist", "entries", "all", "main.js"), ...words]);
  expect(whole.stdout).toMatch(`Usage: diki-functions ${words[0]} [options]`);
  expect(await cli(words)).toMatchObject({ code: 0, stdout: whole.stdout });
});
