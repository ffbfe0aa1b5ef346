import { readdirSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { packagePath } from "../lib/package.ts";
import { OUTPUT_TYPES } from "../outputs/types.ts";
import { customResourceDefinitions, outputChecks } from "./api.ts";

function undescribed({ properties = {}, items }, path) {
  const own = Object.entries(properties).flatMap(([name, field]) => [
    ...(field.description ? [] : [`${path}.${name}`]),
    ...undescribed(field, `${path}.${name}`),
  ]);
  return items ? [...own, ...undescribed(items, path)] : own;
}

test("every field has a description for kubectl explain", () => {
  for (const { spec } of customResourceDefinitions())
    expect(undescribed(spec.versions[0].schema.openAPIV3Schema, "")).toEqual([".apiVersion", ".kind", ".metadata"]);
});

test("every folder under outputs/ is in the table", () => {
  const declared = Object.values(import.meta.glob("../outputs/*/type.ts", { eager: true })).flatMap(Object.values);
  const folders = readdirSync(packagePath("outputs"), { withFileTypes: true }).filter(
    (one) => one.isDirectory() && one.name !== "delivery",
  );
  expect(Object.values(OUTPUT_TYPES).filter((type) => declared.includes(type))).toHaveLength(folders.length);
});

test("a new output's Secrets get an admission check, whatever their field is called", () => {
  const ref = v.object({ name: v.string(), namespace: v.string() });
  const checksOf = (entries) => outputChecks({ toy: { fields: v.object(entries), creatorNeeds: () => [] } }, {});
  expect(checksOf({ auth: v.optional(v.object({ key: v.optional(ref) })), other: v.string() })).toEqual([
    {
      field: "spec.output.toy.auth.key",
      when: "object.spec.output.?toy.?auth.?key.hasValue()",
      right: {
        verb: "get",
        resource: "secrets",
        namespace: "object.spec.output.toy.auth.key.namespace",
        name: "object.spec.output.toy.auth.key.name",
      },
    },
  ]);
  expect(() => checksOf({ keys: v.array(ref) })).toThrow("in a list");
});
