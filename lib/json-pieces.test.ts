import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces } from "./json-pieces.ts";
import { piecesOf } from "./whole-files.ts";

test("the pieces are JSON.stringify's text, and none holds a long list whole", () => {
  const long = Array.from({ length: 30_001 }, (_, index) => ({ name: `é${index}`, gone: undefined }));
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const data = { gone: undefined, all: [{ lists: [value, undefined], gone: undefined }, undefined, value] };
      expect([...jsonPieces(data)].join("")).toBe(JSON.stringify(data));
    }),
    { seed: 1, numRuns: 300 },
  );
  const pieces = [...jsonPieces({ rules: [{ checks: [{ targets: long }] }] })];
  expect([pieces.join(""), pieces.length > 5]).toEqual([
    JSON.stringify({ rules: [{ checks: [{ targets: long }] }] }),
    true,
  ]);
});

test("a long text is written in pieces, and no character is cut in two", () => {
  const text = `a${"😀".repeat(2 ** 20)}`;
  const pieces = [...piecesOf(text)].map((piece) => Buffer.from(piece));
  expect([pieces.length > 1, `${Buffer.concat(pieces)}` === text]).toEqual([true, true]);
});
