// Each CEL function that policies may use, held against a real kube-apiserver with seeded arguments.
// CEL_RUNS sets how many are drawn for each expression.

import { isCelError, isCelList } from "@bufbuild/cel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inParallel } from "../../bench/measure.ts";
import { compile, offeredFunctions } from "../../engine/rulesets/policies/cel/compile.ts";
import { until } from "../../lib/time.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { useSite } from "../support/sandbox.ts";

const pieces = (parts, maxLength) => fc.array(fc.constantFrom(...parts), { maxLength }).map((some) => some.join(""));
const joined = (...lists) => fc.tuple(...lists.map((list) => fc.constantFrom(...list))).map((some) => some.join(""));
const LETTERS = ["a", "a", "B", ",", ",", " ", "é", "\uff5e", "😀", "😀", "\n", "\u0085", "\ufeff", '"', "$&"];
const small = fc.integer({ min: -2, max: 6 });
const LARGE = ["9223372036854775807", "-9223372036854775808", "9007199254740993", "4611686018427387904"];
const ARGUMENTS = {
  text: pieces(LETTERS, 6),
  part: pieces(LETTERS, 1),
  index: small,
  texts: fc.array(pieces(LETTERS, 2), { maxLength: 3 }),
  ints: fc.array(small, { maxLength: 3 }),
  int: fc.oneof(small.map(String), fc.constantFrom(...LARGE)),
  uint: fc.constantFrom("0", "1", "7", "9223372036854775808", "18446744073709551615"),
  double: fc.constantFrom(
    ..."0 -0 1 -1 -0.5 1.5 0.0001 0.00001 100000 1234567 1e20 1e21 1.5e300 9223372036854775808 -9223372036854775808 9007199254740992 Inf -Inf NaN".split(
      " ",
    ),
  ),
  number: fc.oneof(
    joined(
      ["", "", "-", "+", " "],
      [
        "",
        "0",
        "007",
        "12",
        "0x1f",
        "0b1",
        "abc",
        "1_0",
        "inf",
        "Infinity",
        "nan",
        "9223372036854775808",
        "18446744073709551616",
      ],
      ["", "", "", "", ".", ".5", "e3", "e999", " "],
    ),
    fc.constantFrom("true", "True", "TRUE", "t", "T", "f", "F", "false", "1", "yes"),
  ),
  quantity: joined(
    ["", "", "", "-", "+"],
    ["", "0", "1", "2", "010", "2000", "123456789012", "9223372036854775807"],
    ["", "", "", ".", ".0", ".5", ".0000000001"],
    ["", "", "", "m", "n", "k", "K", "M", "E", "Ki", "Gi", "Ei", "e3", "E-2", "b"],
  ),
  pattern: fc.constantFrom("", "a*", "^a", ".$", "[^,]+", "\\s", "(?i)b", "\\pL", "a|", "(", "(?=a)", ".."),
  format: pieces(["%s", "%s", "%%", "a", "😀"], 3),
  time: joined(
    ["2024-02-29", "2026-12-31", "2026-03-29", "2025-02-29", "1969-12-31", "0001-01-01", "9999-12-31"],
    ["T", "T", "T", "T", "t", " "],
    ["00:00:00", "01:30:59", "23:59:59", "24:00:00"],
    ["", "", ".5", ".123456789"],
    ["Z", "Z", "Z", "+02:00", "-09:30", ""],
  ),

  duration: joined(
    ["", "", "", "-", "+"],
    ["", "0", "1h", "90m", "1.5h", "1d", "2562047h", "9999999h"],
    ["", "", "30s", ".5s", "1500ms", "7us", "1µs", "1ns", " "],
  ),
};

const ORDER = ["<", "<=", ">", ">=", "==", "!="];
const NUMBERS = ["int($int)", "uint($uint)", "double($double)"];
const DATE_PARTS = "FullYear Month Date DayOfMonth DayOfWeek DayOfYear Hours Minutes Seconds Milliseconds".split(" ");
// Each gives text, a boolean, a small integer or a list of text, which an object can hold as the expected value.
const EXPRESSIONS = [
  ...["contains", "startsWith", "endsWith", "indexOf", "lastIndexOf", "split"].map((name) => `$text.${name}($part)`),
  ...["indexOf", "lastIndexOf", "split"].map((name) => `$text.${name}($part, $index)`),
  ...["size", "lowerAscii", "upperAscii", "trim"].map((name) => `$text.${name}()`),
  ...["matches", "find", "findAll"].map((name) => `$text.${name}($pattern)`),
  "$text.findAll($pattern, $index)",
  "matches($text, $pattern)",
  "$text.charAt($index)",
  "$text.substring($index)",
  "$text.substring($index, $index)",
  "$text.replace($part, $part)",
  "$text.replace($part, $part, $index)",
  "strings.quote($text)",
  "$text + $text",
  "size(bytes($text))",
  "string(bytes($text) + bytes($part))",
  "$format.format([$text, $index])",
  "'%d %s'.format([$index, dyn(true)])",
  "$texts.join()",
  "$texts.join($part)",
  "$ints.join()",
  ...ORDER.flatMap((sign) => [`$part ${sign} $part`, `bytes($part) ${sign} bytes($part)`]),
  ...ORDER.flatMap((sign) => NUMBERS.flatMap((a) => NUMBERS.map((b) => `dyn(${a}) ${sign} dyn(${b})`))),
  ...["+", "-", "*", "/"].flatMap((sign) => NUMBERS.map((one) => `string(${one} ${sign} ${one})`)),
  "string(int($int) % int($int))",
  "string(uint($uint) % uint($uint))",
  "string(-int($int))",
  "string(-double($double))",
  "!bool($number)",
  ...["int", "uint", "double"].flatMap((type) => ["$number", ...NUMBERS].map((one) => `string(${type}(${one}))`)),
  "type($index) == int && type($text) == string && type($ints) == list",
  ...["$texts", "$ints"].flatMap((list) => ["isSorted", "min", "max", "size"].map((name) => `${list}.${name}()`)),
  "$ints.sum()",
  "string([int($int), int($int)].sum())",
  "$ints.indexOf($index)",
  "$ints.lastIndexOf($index)",
  "$texts.indexOf($part)",
  "$index in $ints",
  "$part in {'a': 1}",
  "$ints[$index]",
  "$texts + $texts",
  ...["contains", "equivalent", "intersects"].map((name) => `sets.${name}($ints, $ints)`),
  "$ints[?$index].orValue(9)",
  "$ints[?$index].hasValue()",
  "$ints[?$index].value()",
  "$ints[?$index].or(optional.of(7)).value()",
  "optional.none().orValue($index)",
  "isQuantity($quantity)",
  "sign(quantity($quantity))",
  "quantity($quantity).isInteger()",
  "string(quantity($quantity).asInteger())",
  "string(quantity($quantity).asApproximateFloat())",
  "quantity($quantity) == quantity($quantity)",
  ...["compareTo", "isGreaterThan", "isLessThan"].map((name) => `quantity($quantity).${name}(quantity($quantity))`),
  ...["add", "sub"].flatMap((name) =>
    ["quantity($quantity)", "int($index)"].map((term) => `string(quantity($quantity).${name}(${term}).asInteger())`),
  ),
  "string(timestamp($time))",
  "string(int(timestamp($time)))",
  "string(timestamp(int($int)))",
  "string(duration($duration))",
  "string(int(duration($duration)))",
  "string(duration($index))",
  ...DATE_PARTS.map((part) => `timestamp($time).get${part}()`),
  ...DATE_PARTS.slice(-4).map((part) => `string(duration($duration).get${part}())`),
  "timestamp($time) < timestamp($time)",
  "duration($duration) <= duration($duration)",
  "string(int(timestamp($time) - timestamp($time)))",
  ...["+", "-"].flatMap((sign) => [
    `string(int(timestamp($time) ${sign} duration($duration)))`,
    `string(int(duration($duration) ${sign} duration($duration)))`,
  ]),
].map((template) => {
  const kinds = [];
  return { kinds, source: template.replace(/\$(\w+)/g, (_, kind) => `object.args[${kinds.push(kind) - 1}]`) };
});

const toCel = (value) => (Array.isArray(value) ? value.map(toCel) : typeof value === "number" ? BigInt(value) : value);
const toJson = (value) =>
  isCelList(value) ? [...value].map(toJson) : typeof value === "bigint" ? Number(value) : value;

const cluster = useSite((site) => startControlPlane(site, "judge"));

test("every function that is offered has an expression here", () => {
  const all = EXPRESSIONS.map(({ source }) => source).join("\n");
  expect(
    offeredFunctions().filter((name) => !all.includes(/^[a-z]/.test(name) ? `${name}(` : name.replace(/[_@]/g, ""))),
  ).toEqual([]);
});

test("each gives the value or the error that the API server gives", async () => {
  const group = "cel.example.com";
  // The API server evaluates every expression of a policy for each call, so a label leads a call to a small one.
  const batchOf = (index) => `batch-${Math.floor(index / 10)}`;
  const batches = [...new Set(EXPRESSIONS.map((_, index) => batchOf(index)))];
  function policyFor(name) {
    const admission = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name } };
    const matchConstraints = {
      objectSelector: { matchLabels: { batch: name } },
      resourceRules: [{ apiGroups: [group], apiVersions: ["*"], operations: ["CREATE"], resources: ["calls"] }],
    };
    const validations = EXPRESSIONS.map(({ source }, index) => ({
      expression: `object.index == ${index} ? dyn(${source}) == object.expected : true`,
      message: "another value",
      messageExpression: `"another value: %s".format([dyn(${source})])`,
    })).filter((_, index) => batchOf(index) === name);
    return [
      { ...admission, kind: "ValidatingAdmissionPolicy", spec: { matchConstraints, validations } },
      {
        ...admission,
        kind: "ValidatingAdmissionPolicyBinding",
        spec: { policyName: name, validationActions: ["Deny"] },
      },
    ];
  }
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  await cluster.apply(
    {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: `calls.${group}` },
      spec: {
        group,
        scope: "Cluster",
        names: { kind: "Call", plural: "calls" },
        versions: [{ name: "v1", served: true, storage: true, schema }],
      },
    },
    ...batches.flatMap(policyFor),
  );
  const ask = (call) =>
    cluster.connection
      .json({
        method: "POST",
        path: `/apis/${group}/v1/calls?dryRun=All`,
        body: {
          apiVersion: `${group}/v1`,
          kind: "Call",
          metadata: { name: "call", labels: { batch: batchOf(call.index) } },
          ...call,
        },
      })
      .then(
        () => "agrees",
        ({ message }) => message,
      );
  // A call that no policy judges would pass as one that agrees. Without arguments, each expression fails or differs.
  for (const index of EXPRESSIONS.keys())
    await until("the policy", async () =>
      /ValidatingAdmissionPolicy/.test(await ask({ index, args: [], expected: "nothing" })),
    );
  expect(await ask({ index: 0, args: ["a", "a"], expected: false })).toMatch("another value");

  const calls = EXPRESSIONS.flatMap(({ kinds, source }, index) => {
    const program = compile(source, { declared: new Set(["object"]), used: new Set() });
    const drawn = fc.sample(fc.tuple(...kinds.map((kind) => ARGUMENTS[kind])), {
      seed: 63 + index,
      numRuns: Number(process.env.CEL_RUNS ?? 20),
    });
    return drawn.map((args) => ({ index, args, source, ours: program({ object: new Map([["args", toCel(args)]]) }) }));
  });
  const differences = [];
  await inParallel(calls, 4, async ({ index, args, source, ours }) => {
    const expected = isCelError(ours) ? { error: ours.message } : toJson(ours);
    const answer = await ask({ index, args, expected });
    const isRefused = isCelError(ours) && ours.message.endsWith("in a scan");
    if (!isRefused && !(isCelError(ours) ? /resulted in error/.test(answer) : answer === "agrees"))
      differences.push(
        `${source} with ${JSON.stringify(args)}: ${JSON.stringify(expected)}, but ${answer.replace(/.*(resulted in|another value:)/s, "")}`,
      );
  });
  expect(differences.sort()).toEqual([]);
  expect(calls.filter(({ ours }) => !isCelError(ours)).length).toBeGreaterThan(calls.length / 2);
});
