// The names that users write against, read from a built checkout.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import yaml from "js-yaml";
import { command } from "../support/cli.ts";

/** The program's --help leaves these out, and each has its own. */
const IN_OUR_PODS = ["operator", "function", "extension", "shared-operator"];

async function commandsOf(root, words = []) {
  const { stdout } = await command([process.execPath, join(root, "dist", "cli.js"), ...words, "--help"]);
  // For a command that it lacks, the program prints its own help.
  if (!stdout.startsWith(["Usage: diki-functions", ...words.slice(0, 1)].join(" "))) return [];
  const flags = [...stdout.matchAll(/^ {2}(?:(-\w), )?(--[-\w]+)/gm)].flatMap(([, ...names]) => names.filter(Boolean));
  const inner = [...stdout.replace(/^Arguments:\n(.+\n)+/m, "").matchAll(/^ {2}(?!help)([a-z][-a-z]*) /gm)];
  const names = new Set([...inner.map(([, word]) => word), ...(words.length ? [] : IN_OUR_PODS)]);
  const below = await Promise.all([...names].map((word) => commandsOf(root, [...words, word])));
  return [...flags.map((flag) => [...words, flag].join(" ")), ...below.flat()];
}

function fieldsOf({ type = "", enum: values, properties = {}, items, anyOf = [] }, path) {
  return [
    ...anyOf.flatMap((one) => (one.type ? fieldsOf(one, path) : [])),
    ...(values ?? [type]).map((value) => `${path}: ${value}`),
    ...Object.entries(properties).flatMap(([key, inner]) => fieldsOf(inner, `${path}.${key}`)),
    ...(items ? fieldsOf(items, `${path}[]`) : []),
  ];
}

export async function surfaceOf(root, helm) {
  const rendered = await command([helm, "template", join(root, "charts", "diki-operator")]);
  const crds = yaml.loadAll(rendered.stdout).filter((one) => one?.kind === "CustomResourceDefinition");
  const valuesOf = (chart) =>
    fieldsOf(JSON.parse(readFileSync(join(root, "charts", chart, "values.schema.json"), "utf8")), chart);
  return {
    commands: await commandsOf(root),
    fields: crds.flatMap(({ spec }) => fieldsOf(spec.versions[0].schema.openAPIV3Schema, spec.names.kind)),
    values: ["diki-operator", "gardener-extension-diki"].flatMap(valuesOf),
  };
}

/** Such as `diki_scans{phase}`. */
export const metricsIn = (text) => [
  ...new Set(text.match(/^diki_\w+(\{.*\})?/gm).map((line) => line.replace(/="[^"]*"/g, ""))),
];
