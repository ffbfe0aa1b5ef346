import { defineConfig } from "vitest/config";

const NEED_SERVERS = ["test/e2e/**/*.test.ts", "test/compat/upgrade.test.ts"];

// The run is bound by CPU, and its servers are short-lived: they collect garbage less often, and Java does not optimize.
const THRIFTY_SERVERS = { GOGC: "400", OPENSEARCH_JAVA_OPTS: "-XX:TieredStopAtLevel=1" };

export default defineConfig({
  test: {
    // Each file under test/e2e starts its own control plane, and waits for it much of the time.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    projects: [
      { extends: true, test: { name: "unit", exclude: [...NEED_SERVERS, "test/cluster/**", "node_modules/**"] } },
      {
        extends: true,
        test: { name: "e2e", include: NEED_SERVERS, env: THRIFTY_SERVERS, globalSetup: "test/support/install.ts" },
      },
    ],
  },
});
