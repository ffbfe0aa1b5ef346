// Checks what the linter cannot: imports point one way, every export states its type, and declarations are plain.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import ts from "typescript";

const LAYERS = [
  ["cli"],
  ["bridge", "functions", "sandbox", "knative"],
  ["functions/jobs"],
  ["functions/runtime"],
  ["engine"],
  ["state"],
  ["install"],
  ["outputs"],
  ["reports"],
  ["kube"],
  ["crds"],
  ["lib"],
];

const layerOf = (path: string): number =>
  LAYERS.findLastIndex((folders) => folders.some((folder) => path.startsWith(folder + sep)));

/** Each function is a unit of its own, so that none can import another. */
function unitOf(path: string): string {
  const folders = path.split(sep);
  return folders.slice(0, folders[0] === "functions" ? 2 : 1).join("/");
}

function* wrongImports(file: string, text: string): Generator<string> {
  for (const { fileName } of ts.preProcessFile(text).importedFiles) {
    if (!fileName.startsWith(".")) continue;
    const imported = join(dirname(file), fileName);
    if (imported === "package.json" || unitOf(imported) === unitOf(file) || layerOf(imported) > layerOf(file)) continue;
    yield `${file}: ${unitOf(file)} must not import ${imported}`;
  }
}

function* untypedExports(file: string, text: string): Generator<string> {
  for (const statement of ts.createSourceFile(file, text, ts.ScriptTarget.Latest).statements) {
    const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
    if (!modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)) continue;
    const variables = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
    for (const { name, type } of ts.isFunctionDeclaration(statement) ? [statement] : variables)
      if (!type && name && ts.isIdentifier(name)) yield `${file}: the export ${name.text} needs a type annotation`;
  }
}

function* cluttered(file: string, text: string): Generator<string> {
  const modules = [...text.matchAll(/^import (?:type )?\{[^}]*\} from "(.*)";$/gm)].map(([, name]) => name);
  for (const name of modules.filter((one, index) => modules.indexOf(one) < index))
    yield `${file}: import ${name} in one statement`;
  for (const [packed] of text.matchAll(/\b(?:const|let) \[[\w, ]+\] = \[(?!\.\.\.)[^\]\n]*\];/g))
    yield `${file}: declare each value by itself: ${packed}`;
}

const problems = LAYERS.flat()
  .filter((folder) => !folder.includes("/"))
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test|\.proof)\.ts$/.test(file))
  .flatMap((file) => {
    const text = readFileSync(file, "utf8");
    return [...wrongImports(file, text), ...untypedExports(file, text), ...cluttered(file, text)];
  });

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
