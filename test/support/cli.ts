import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { packagePath } from "../../lib/package.ts";

export const CLI = packagePath("dist", "cli.js");

// Node parses the machine's extra authorities at each start, which costs a third of a short command.
const ENV = { KUBECONFIG: "/nonexistent", NODE_EXTRA_CA_CERTS: undefined };

/** For a command that reaches npm's registry, which may be behind the machine's own authority. */
export const ONLINE = { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS };

export function command([program, ...args], { input = "", env = {}, cwd = undefined, encoding = "utf8" } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, encoding, env: { ...process.env, ...ENV, ...env }, maxBuffer: 2 ** 30 };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export const cli = (args, options) => command([process.execPath, CLI, ...args], options);

/** A folder with these files. It is removed when the process ends. */
export function folderWith(files = {}) {
  const dir = mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), "case-"));
  process.setMaxListeners(0).once("exit", () => rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(
      join(dir, name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return (...path) => join(dir, ...path);
}

/** Runs the command as "$@" of a bash script, which can redirect it or limit it. */
export const cliInShell = (script, args, options) =>
  command(["bash", "-c", script, "bash", process.execPath, CLI, ...args], options);

/** Descriptor 3 is a pipe whose reader has ended before the command starts. */
export const withClosedPipe = (redirection) => `exec 3> >(:); wait $!; exec "$@" ${redirection}`;

/** As on a full disk, a write that passes this size stores a part, and the next one fails. */
export const withRoomFor = (kib, redirection = "") => `ulimit -f ${kib}; exec "$@" ${redirection}`;
