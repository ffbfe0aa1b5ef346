#!/usr/bin/env node
// This becomes dist/cli.js. It starts the bundle of one of the files in `entries`.
//
// All commands together share so many small chunks that loading them is a third of a start. So a command that starts
// for each scan or event has an entry file of its own, named after it: `function launch` has `function-launch.ts`.

import { readdirSync } from "node:fs";

const bundles = new URL("entries/", import.meta.url);
const [command, argument] = process.argv.slice(2);
const own = readdirSync(bundles).find((entry) => entry === command || entry === `${command}-${argument}`);

await import(new URL(`${own ?? "all"}/main.js`, bundles).href);
