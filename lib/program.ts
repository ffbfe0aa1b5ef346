import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { shorten, UserError } from "./errors.ts";

const MAX_OUTPUT_MIB = 256;
const TIMEOUT_SECONDS = 120;

export interface ProgramOptions {
  cwd?: string;
  env?: Record<string, string>;
  /** The program also gets this process's variables, which in CI hold secrets. */
  inheritsEnv?: boolean;
}

/** What a program needs to start, also behind a version manager. A relative folder on PATH could be anybody's. */
function basicEnv(): NodeJS.ProcessEnv {
  const { PATH = "", HOME, SystemRoot } = process.env;
  return { PATH: PATH.split(delimiter).filter(isAbsolute).join(delimiter), HOME, SystemRoot };
}

/** Of every file of that name on PATH, since a wrapper can hand over to a later one. It fails if there is none. */
export async function digestOfProgram(program: string): Promise<string> {
  const name = process.platform === "win32" ? `${program}.exe` : program;
  const candidates = `${basicEnv().PATH}`.split(delimiter).map((folder) => join(folder, name));
  const files = new Set(candidates.filter((file) => isAbsolute(file) && existsSync(file)));
  if (files.size === 0) throw new UserError(`${program} is not on PATH. Install it.`);
  const digest = createHash("sha256");
  for (const file of files)
    for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) digest.update(chunk);
  return digest.digest("hex");
}

/** Runs one of the user's programs without a shell, and returns what it printed. */
export function runProgram(
  program: string,
  args: string[],
  { cwd, env, inheritsEnv }: ProgramOptions = {},
): Promise<string> {
  // git sets these for a hook, and they would turn another git to the hook's repository.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...inherited } = process.env;
  const options = {
    cwd,
    env: { ...(inheritsEnv && inherited), ...basicEnv(), ...env },
    maxBuffer: MAX_OUTPUT_MIB * 2 ** 20,
    timeout: TIMEOUT_SECONDS * 1000,
    killSignal: "SIGKILL" as const,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const cause =
        error.code === "ENOENT"
          ? "it is not on PATH. Install it"
          : error.killed
            ? `it passed the limit of ${TIMEOUT_SECONDS} s or ${MAX_OUTPUT_MIB} MiB`
            : shorten(stderr.replace(/\s+/g, " ").trim() || error.message, 600).replace(/\.$/, "");
      reject(new UserError(`${program} failed: ${cause}.`));
    });
    child.stdin?.on("error", () => {}).end();
  });
}
