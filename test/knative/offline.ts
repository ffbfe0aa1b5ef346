// Runs a command in a network that has only loopback. No packet can leave it, and it ends with the command.
import { spawnSync } from "node:child_process";
import install from "../support/install.ts";

// Nothing can be downloaded from inside.
const cleanUp = await install();
const script = 'ip link set lo up && exec "$@"';
const { status, error } = spawnSync(
  "unshare",
  ["--net", "--mount", "sh", "-c", script, "sh", ...process.argv.slice(2)],
  {
    stdio: "inherit",
  },
);
cleanUp();
if (error) throw error;
process.exit(status ?? 1);
