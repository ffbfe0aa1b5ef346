import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../lib/package.ts";
import manifest from "../package.json" with { type: "json" };
import { folderWith } from "../test/support/cli.ts";
import { librariesOf } from "./libraries.mjs";

const built = (name) => readFileSync(packagePath("dist", name), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(packagePath(folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(packagePath(folder, name), "utf8"));
const matchesIn = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, found]) => found));

test("each library that the source imports or a bundle names is in the notices and the SBOM", () => {
  const sources = ["cli", "bridge", "functions", "engine", "outputs", "reports", "kube", "lib"].flatMap((folder) =>
    filesIn(folder, /(?<!\.test|\.proof)\.ts$/),
  );
  const imported = matchesIn(sources, /(?:^import (?!type)[^;]*? from |import\()"((?:@[^/"]+\/)?[^/"]+)/gm)
    .filter((name) => name in manifest.devDependencies)
    .map((name) => `node_modules/${name}`);
  // The wrapper of a CommonJS module is named after its file.
  const wrapped = matchesIn(filesIn("dist", /\.js$/), /"((?:node_modules\/(?:@[^/"]+\/)?[^/"]+\/)+)[^"]*"\(/g);
  const folders = new Set([...imported, ...wrapped]);
  expect(folders.size).toBeGreaterThan(45);

  const notices = built("THIRD-PARTY-NOTICES.txt");
  const { components } = JSON.parse(built("diki-functions.cdx.json"));
  const listed = components.map(({ name, version }) => `${name} ${version}`);
  expect(matchesIn([notices], /^(.*)\nLicence: /gm)).toEqual(listed);
  for (const folder of folders) {
    const { name, version } = JSON.parse(readFileSync(packagePath(folder, "package.json"), "utf8"));
    expect(listed).toContain(`${name} ${version}`);
    for (const text of readdirSync(packagePath(folder)).filter((file) => /licen[cs]e|notice/i.test(file)))
      expect(notices.includes(readFileSync(packagePath(folder, text), "utf8").trim()), `${name}/${text}`).toBe(true);
  }
  // These come from a source file's header and from a README.
  expect(notices).toMatch(/Copyright 2008 Google Inc.*Copyright \(c\) \S+ Hannes Hörl/s);
});

test.for(["THIRD-PARTY-NOTICES.txt", "diki-functions.cdx.json", "package-lock.json"])(
  "%s names no folder of the build and no download",
  (name) => {
    expect(built(name)).not.toContain(packagePath());
    expect(built(name)).not.toMatch(/\.tgz|"resolved"/);
  },
);

function libraryWith(license, files) {
  const root = folderWith({
    "node_modules/one/package.json": JSON.stringify({ name: "one", version: "1.0.0", license }),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`node_modules/one/${name}`, text])),
  });
  return librariesOf(root(), ["cli/main.ts", "node_modules/one/index.js"]);
}

test("a library's NOTICE goes with its licence", () => {
  expect(libraryWith("Apache-2.0", { LICENSE: "Terms.", NOTICE: "Thanks." })).toMatchObject([
    { name: "one", texts: ["Terms.", "Thanks."] },
  ]);
});

test.for([
  ["GPL-3.0-only", { LICENSE: "Terms." }, 'one 1.0.0 has the unknown licence "GPL-3.0-only"'],
  [undefined, { LICENSE: "Terms." }, "one 1.0.0 has the unknown licence undefined"],
  ["MIT", { NOTICE: "Thanks." }, "one 1.0.0 has no licence file"],
  ["MIT", { LICENSE: "\n" }, "one 1.0.0 has no licence file"],
])("a library under %s with %j stops the build", ([license, files, message]) => {
  expect(() => libraryWith(license, files)).toThrow(message);
});
