import { afterAll, beforeAll } from "vitest";
import { thisMachine } from "../../cli/environment.ts";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { openSite } from "../../sandbox/site.ts";

export const quietMachine = () => ({ ...thisMachine(), progress() {} });

/** The object is filled before the first test of the file or suite. */
export function useSite(start) {
  const handle = {};
  beforeAll(async () => {
    handle.site = await openSite(quietMachine(), process.env.TEST_LOGS);
    Object.assign(handle, await start(handle.site));
  });
  afterAll(() => handle.site?.stop());
  return handle;
}

export const useSandbox = (options = {}) => useSite((site) => startSandbox(site, options));

export async function withSite(work) {
  const site = await openSite(quietMachine(), process.env.TEST_LOGS);
  try {
    return await work(site);
  } finally {
    await site.stop();
  }
}
