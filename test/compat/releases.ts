// What each release wrote, as `capture.ts` kept it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import yaml from "js-yaml";
import { packagePath } from "../../lib/package.ts";

export const RELEASES = readdirSync(packagePath("test", "compat"))
  .filter((name) => /^[0-9a-f]{7}$/.test(name))
  .map((commit) => {
    const path = (...names) => packagePath("test", "compat", commit, ...names);
    const text = (name) => readFileSync(path(name), "utf8");
    const has = (name) => existsSync(path(name));
    const data = (name) => yaml.load(text(name), { schema: yaml.CORE_SCHEMA });
    const parts = data("split-configmaps.yaml").map((part, index) => ({
      ...part,
      binaryData: {
        "report.json.gz": brotliDecompressSync(readFileSync(path(`split-${index}.br`))).toString("base64"),
      },
    }));
    return {
      commit,
      path,
      has,
      text,
      data,
      chart: path(readdirSync(path()).find((name) => name.endsWith(".tgz"))),
      /** Owners come before what they own. */
      objects: [
        ...data("resources.yaml").sort(
          (a, b) => Number(a.kind === "ComplianceScan") - Number(b.kind === "ComplianceScan"),
        ),
        ...data("configmaps.yaml"),
        ...parts,
      ],
      /** The scans whose reports were not yet everywhere, and the operator's state. */
      pending: has("pending.yaml") ? data("pending.yaml") : [],
    };
  });
