// Builds the command, and prints a CycloneDX SBOM of the libraries that went into it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { bundled } from "./build.mjs";

const root = new URL("..", import.meta.url);
const wanted = new Set(
  [...bundled].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), "utf8"));
    return `${name}@${version}`;
  }),
);
const flags = ["--sbom-format=cyclonedx", "--sbom-type=application", "--include=dev"];
const { dependencies: _, ...sbom } = JSON.parse(
  execFileSync("npm", ["sbom", ...flags], { cwd: root, maxBuffer: 2 ** 26 }),
);
// npm takes them for development tools, since the package does not install them.
const components = sbom.components
  .filter((component) => wanted.has(component["bom-ref"]))
  .map(({ properties: _, externalReferences: __, ...component }) => ({ ...component, scope: "required" }));
console.log(JSON.stringify({ ...sbom, components }, null, 2));
