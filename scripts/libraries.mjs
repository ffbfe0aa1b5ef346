// Finds the libraries that went into the bundles, and each one's licence in its own words.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences that let us ship a library with no other duty than its notices. Read a new one before you add it. */
const KNOWN_LICENCES = ["0BSD", "Apache-2.0", "BSD-3-Clause", "ISC", "MIT", "(Apache-2.0 AND BSD-3-Clause)"];

const LICENCE_FILE = /^(licen[cs]e|copying)/i;
const NOTICE_FILE = /notice/i;

const read = (...path) => readFileSync(join(...path), "utf8").trim();

function fromReadme({ folder }) {
  const section = /^#+ licen[cs]e\s+([\s\S]+)/im.exec(read(folder, "README.md"));
  return section ? [section[1]] : [];
}

function fromSourceHeaders({ sources }) {
  const headers = sources.flatMap((source) => read(source).match(/^\/\/ Copyright.*\n(?:\/\/.*\n)*/gm) ?? []);
  return [...new Set(headers.map((header) => header.replace(/^\/\/ ?/gm, "").trim()))];
}

function fromManifest({ manifest: { author, license } }) {
  return [`Its package.json names the author ${author.name ?? author} and the licence ${license}.`];
}

/** The libraries that are published without a licence file, and where each states its terms instead. */
const WITHOUT_LICENCE_FILE = new Map([
  ["@bufbuild/cel", fromSourceHeaders],
  ["@bufbuild/cel-spec", fromSourceHeaders],
  ["@bufbuild/protobuf", fromSourceHeaders],
  ["@nodable/entities", fromManifest],
  ["pg-types", fromReadme],
  ["pgpass", fromReadme],
]);

function describeLibrary(folder, sources) {
  const manifest = JSON.parse(read(folder, "package.json"));
  const { name, version, license } = manifest;
  const subject = `The bundled library ${name} ${version}`;
  if (!KNOWN_LICENCES.includes(license))
    throw new Error(
      `${subject} has the unknown licence ${JSON.stringify(license)}. Do without it, or read its terms and add them to KNOWN_LICENCES in scripts/libraries.mjs.`,
    );
  const files = readdirSync(folder).sort();
  const textsOf = (pattern) => files.filter((file) => pattern.test(file)).map((file) => read(folder, file));
  const ownFiles = textsOf(LICENCE_FILE).filter(Boolean);
  const hasLicenceFile = ownFiles.length > 0;
  const terms = hasLicenceFile ? ownFiles : WITHOUT_LICENCE_FILE.get(name)?.({ folder, sources, manifest });
  if (!terms?.length)
    throw new Error(
      `${subject} has no licence file. Find where it states its terms, and add that to WITHOUT_LICENCE_FILE in scripts/libraries.mjs.`,
    );
  return { name, version, license, hasLicenceFile, texts: [...terms, ...textsOf(NOTICE_FILE)] };
}

/** The libraries that these source files belong to, each version once, in the order of their names. */
export function librariesOf(root, inputs) {
  const folderOf = (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0];
  const sorted = [...new Set(inputs)].sort();
  const libraries = new Map();
  for (const folder of new Set(sorted.map(folderOf).filter(Boolean))) {
    const sources = sorted.filter((input) => folderOf(input) === folder).map((input) => join(root, input));
    const library = describeLibrary(join(root, folder), sources);
    libraries.set(`${library.name} ${library.version}`, library);
  }
  return [...libraries.keys()].sort().map((key) => libraries.get(key));
}
