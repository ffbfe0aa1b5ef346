// Installs what the tests need from the system, or says what to run. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// Debian puts PgBouncer in /usr/sbin, which only root has on its PATH.
const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
const hasAny = (...programs) => programs.some((name) => folders.some((folder) => existsSync(join(folder, name))));

function stop(message) {
  console.error(message);
  process.exit(1);
}

if (!hasAny("micromamba", "mamba", "conda"))
  stop(`The tests fetch their servers with micromamba, mamba or conda, and none is on PATH. Run this, and then try again:
  "$SHELL" <(curl -L https://micro.mamba.pm/install.sh)`);

// conda-forge, where the other servers come from, has neither Chromium nor PgBouncer. Poppler reads the printed pages.
const missing = [];
if (!process.env.CHROMIUM && !hasAny("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"))
  missing.push("chromium-headless-shell", "fonts-dejavu-core");
if (!hasAny("pgbouncer")) missing.push("pgbouncer");
if (!hasAny("pdftotext")) missing.push("poppler-utils");

if (missing.length) {
  const lack = `The tests need the system packages ${missing.join(", ")}`;
  if (!hasAny("apt-get")) stop(`${lack}, as Debian names them. Install them with your package manager.`);

  const update = ["apt-get", "update", "-qq"];
  const install = ["apt-get", "install", "-qq", "--no-install-recommends", ...missing];
  const byHand = `Run this, and then try again:\n  sudo ${update.join(" ")} && sudo ${install.join(" ")}`;
  const isRoot = process.getuid() === 0;
  if (!isRoot && spawnSync("sudo", ["--non-interactive", "true"]).status !== 0)
    stop(`${lack}, which only root may install. ${byHand}`);

  console.error(`${lack}. Installing them with apt-get.`);
  const asRoot = [...(isRoot ? [] : ["sudo", "--non-interactive"]), "env", "DEBIAN_FRONTEND=noninteractive"];
  for (const step of [update, install]) {
    const [program, ...args] = [...asRoot, ...step];
    if (spawnSync(program, args, { stdio: ["ignore", "ignore", "inherit"] }).status !== 0)
      stop(`${lack}, and "${step.join(" ")}" failed. ${byHand}`);
  }
}
