import { describe } from "vitest";
import { testLifeOfAShoot } from "./shoot-life.ts";

// gardener-shoot runs the same tests with an operator for each shoot, and gardener-seed has the shared one.
describe("with the shared operator", { tags: ["release"] }, () => testLifeOfAShoot("Shared"));
