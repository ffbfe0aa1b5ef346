// A seed and one shoot, with the extension enabled.
import { applyExamples } from "../sandbox.ts";
import type { OpenSite } from "../site.ts";
import { type Seed, type SeedOptions, startSeed } from "./seed.ts";
import { joinShoot, type Shoot, startShootApi } from "./shoot.ts";

export async function startGardener(site: OpenSite, options: SeedOptions = {}): Promise<{ seed: Seed; shoot: Shoot }> {
  const { progress } = site.machine;
  progress(
    `Starting a seed and a shoot, with stand-ins for their nodes${options.resourceManager ? "" : ", the resource manager"} and gardenlet`,
  );
  const [seed, api] = await Promise.all([startSeed(site, options), startShootApi(site, "shop")]);
  const shoot = await joinShoot(site, seed, "shop", api);
  progress("Enabling the extension");
  await shoot.gardenlet.reconcile();
  await shoot.startControllers();
  if (!options.empty) await applyExamples(shoot);
  return { seed, shoot };
}
