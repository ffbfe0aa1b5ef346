import type { Handler } from "../../bridge/sinks.ts";
import type { FunctionApp } from "../../functions/runtime/app.ts";
import type { FunctionName } from "../../functions/runtime/routes.ts";
import type { Runtime } from "../../functions/runtime/runtime.ts";
import { UserError } from "../../lib/errors.ts";
import { suggest } from "../../lib/input/nearest.ts";

// `extension` runs only in its own controller.
const APPS: Record<Exclude<FunctionName, "extension">, () => Promise<FunctionApp>> = {
  schedule: async () => (await import("../../functions/schedule/index.ts")).schedule,
  launch: async () => (await import("../../functions/launch/index.ts")).launch,
  deliver: async () => (await import("../../functions/deliver/index.ts")).deliverer,
  status: async () => (await import("../../functions/status/index.ts")).status,
  notify: async () => (await import("../../functions/notify/index.ts")).notifier,
  versions: async () => (await import("../../functions/versions/index.ts")).versions,
  export: async () => (await import("../../functions/export/index.ts")).exporter,
  reports: async () => (await import("../../functions/reports/index.ts")).reports,
  "dead-letter": async () => (await import("../../functions/dead-letter/index.ts")).deadLetter,
};

export async function appNamed(name: string): Promise<FunctionApp> {
  const app = await new Map(Object.entries(APPS)).get(name)?.();
  if (!app) throw new UserError(`There is no function "${name}". ${suggest(name, Object.keys(APPS))}`);
  return app;
}

export async function loadApp(name: string, runtime: Runtime): Promise<Handler> {
  const app = await appNamed(name);
  return (request) => app.fetch(request, runtime);
}
