import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { findPrograms } from "../../sandbox/programs.ts";
import { command, folderWith } from "./cli.ts";
import { quietMachine } from "./sandbox.ts";

const OFFLINE = ["--offline-scan", "--skip-version-check", "--disable-telemetry"];

const librariesIn = (sbom) =>
  JSON.parse(sbom)
    .components.flatMap(({ purl }) => purl ?? [])
    .filter((purl) => purl.startsWith("pkg:npm/") && !purl.startsWith("pkg:npm/diki-functions@"))
    .sort();

/** The files of a package or an image have this build's notices, and Trivy finds each of its libraries in them. */
export async function expectVisibleLibraries(folder) {
  const notices = (root) => readFileSync(join(root, "dist", "THIRD-PARTY-NOTICES.txt"), "utf8");
  expect(notices(folder)).toBe(notices(packagePath()));
  const bundled = librariesIn(readFileSync(packagePath("dist", "diki-functions.cdx.json"), "utf8"));
  expect(bundled.length).toBeGreaterThan(45);
  const { trivy } = await findPrograms(["trivy"], quietMachine());
  for (const mode of ["rootfs", "fs"]) {
    const flags = [...OFFLINE, "--format=cyclonedx", `--cache-dir=${folderWith()()}`];
    const { code, stdout, stderr } = await command([trivy, mode, ...flags, folder]);
    expect(code, stderr).toBe(0);
    expect(librariesIn(stdout), `trivy ${mode}`).toEqual(bundled);
  }
}
