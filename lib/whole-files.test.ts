import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { cliInShell, command, folderWith, withRoomFor } from "../test/support/cli.ts";
import { reportWith, ruleWith } from "../test/support/reports.ts";
import { writeWholeFile } from "./whole-files.ts";

const modeOf = (path) => statSync(path).mode & 0o777;
const contentsOf = (file) =>
  Object.fromEntries(readdirSync(file()).map((name) => [name, readFileSync(file(name), "utf8")]));

test("a file keeps its mode and its links, and a new one is private", () => {
  const file = folderWith({ old: "old" });
  chmodSync(file("old"), 0o664);
  symlinkSync("old", file("to-old"));
  symlinkSync("new", file("to-new"));
  for (const link of ["to-old", "to-new"]) writeWholeFile(file(link), link);
  expect(contentsOf(file)).toEqual({ old: "to-old", "to-old": "to-old", new: "to-new", "to-new": "to-new" });
  expect([modeOf(file("old")), modeOf(file("new"))]).toEqual([0o664, 0o600]);
});

test("a pipe is written through", async () => {
  const pipe = folderWith()("pipe");
  execFileSync("mkfifo", [pipe]);
  const reader = command(["cat", pipe]);
  writeWholeFile(pipe, "text");
  expect([(await reader).stdout, lstatSync(pipe).isFIFO()]).toEqual(["text", true]);
});

test.for([
  "report generate report.json --output old",
  "report generate report.json --output new",
  "report package report.json --since=2026-01-01 --until=2026-01-01 --dir new",
])("without room, all stays as it was: %s", async (line) => {
  const file = folderWith({ old: "old", "report.json": reportWith([ruleWith("1", "Failed")], "2026-01-01T00:00:00Z") });
  const before = contentsOf(file);
  expect(await cliInShell(withRoomFor(1), line.split(" "), { cwd: file() })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^(old|new) cannot be written: EFBIG.* Make room/),
  });
  expect(contentsOf(file)).toEqual(before);
});

/** Runs a script, which has `interrupt` to press Ctrl-C with, and gives its exit code as a shell sees it. */
async function exitCodeOf(script) {
  const whole = `import fs from "node:fs";
    import { writeWholeFile, writeWholeFolder } from "${new URL("./whole-files.ts", import.meta.url)}";
    const interrupt = () => process.kill(process.pid, "SIGINT");
    const goOn = () => new Promise((resolve) => setTimeout(resolve, 60_000));
    ${script}`;
  const node = [process.execPath, "--import=tsx", "--input-type=module", "--eval", whole];
  return (await command(["sh", "-c", '"$@"; exit $?', "sh", ...node])).code;
}

test("a Ctrl-C in the middle of a write leaves a whole file, and still ends the process", async () => {
  const file = folderWith({ old: "old" });
  const code = await exitCodeOf(`fs.fsyncSync = interrupt; writeWholeFile("${file("old")}", "new"); await goOn();`);
  expect([code, contentsOf(file)]).toEqual([130, { old: "new" }]);
});

test("a Ctrl-C while a folder is filled leaves nothing", async () => {
  const file = folderWith();
  const fill = `(draft) => { fs.writeFileSync(draft + "/half", ""); interrupt(); return goOn(); }`;
  expect([await exitCodeOf(`await writeWholeFolder("${file("new")}", ${fill});`), contentsOf(file)]).toEqual([130, {}]);
});
