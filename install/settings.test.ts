import { expect, test } from "vitest";
import { engineFor } from "./settings.ts";

test.for([
  [{}, {}, "Builtin"],
  [{ dikiVersion: "v0.28.0" }, {}, "Diki"],
  [{}, { engine: "Diki" }, "Diki"],
  [{ engine: "Builtin", dikiVersion: "v0.28.0" }, { engine: "Diki" }, "Builtin"],
])("the scan %j under the settings %j runs %s", ([spec, settings, engine]) => {
  expect(engineFor(spec, settings)).toBe(engine);
});
