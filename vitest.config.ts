import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { SlowestFirst } from "./test/support/order.ts";

const NEED_SERVERS = ["test/e2e/**/*.test.ts", "test/compat/upgrade.test.ts"];
const NO_UNIT_TESTS = [...NEED_SERVERS, "test/cluster/**", "test/gardener/**", "node_modules/**"];

// Loading the modules again for each file would cost a third of the unit tests' time, so the files share their processes.
// A file that mocks something, or uses the simulation, changes what the next would see, and gets a process of its own.
const root = import.meta.dirname;
const MOCKING = readdirSync(root, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
  .flatMap(({ name }) => readdirSync(join(root, name), { recursive: true }).map((path) => `${name}/${path}`))
  .filter((path) => path.endsWith(".test.ts"))
  .filter((path) => /\bvi\.|simulation/.test(readFileSync(join(root, path), "utf8")));

// The run is bound by CPU, and its servers are short-lived. So Go collects garbage less often and keeps no idle threads
// spinning, and Java neither optimizes nor fills its heap in advance.
const THRIFTY_SERVERS = {
  GOGC: "400",
  GOMAXPROCS: "1",
  OPENSEARCH_JAVA_OPTS: "-XX:TieredStopAtLevel=1 -XX:-AlwaysPreTouch",
};

export default defineConfig({
  test: {
    // A file under test/e2e waits for its control plane about half of the time.
    maxWorkers: 5,
    // No test reads or fills the cache of whoever runs it.
    env: { DIKI_RENDER_CACHE: "off" },
    sequence: { sequencer: SlowestFirst },
    tags: [{ name: "release", description: "Left out by `npm test`, and run by `npm run test:release`." }],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 150 } },
    projects: [
      { extends: true, test: { name: "unit", exclude: [...NO_UNIT_TESTS, ...MOCKING], isolate: false } },
      { extends: true, test: { name: "unit-mocking", include: MOCKING, exclude: NO_UNIT_TESTS } },
      {
        extends: true,
        test: { name: "e2e", include: NEED_SERVERS, env: THRIFTY_SERVERS, globalSetup: "test/support/install.ts" },
      },
    ],
  },
});
