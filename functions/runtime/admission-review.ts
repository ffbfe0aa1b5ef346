// The Hono app around an admission check.
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import { shorten } from "../../lib/errors.ts";
import { listProblems, type Problems } from "../../lib/input/conform.ts";

const metadata = v.object({ annotations: v.optional(v.record(v.string(), v.string())) });
const object = v.nullish(v.looseObject({ metadata: v.optional(metadata), spec: v.optional(v.unknown()) }));
const review = v.object({
  request: v.object({
    uid: v.string(),
    kind: v.object({ kind: v.string() }),
    userInfo: v.optional(v.object({ username: v.optional(v.string()) })),
    object,
    oldObject: object,
  }),
});

export type AdmissionRequest = v.InferOutput<typeof review>["request"];

/** An object and its former self, at the API server's limit of 3 MiB each. */
const MAX_REVIEW_BYTES = 7 * 2 ** 20;

/** `check` returns a JSON patch if it changes the object. */
export function reviewApp<Env extends object>(
  check: (request: AdmissionRequest, env: Env, problems: Problems, path: string) => object[] | undefined,
): Hono<{ Bindings: Env }> {
  return new Hono<{ Bindings: Env }>().post("*", bodyLimit({ maxSize: MAX_REVIEW_BYTES }), async (c) => {
    const parsed = v.safeParse(review, await c.req.json().catch(() => undefined));
    if (!parsed.success) return c.text("not an AdmissionReview", 400);
    const { request } = parsed.output;
    const problems: Problems = { errors: [], warnings: [] };
    const patch = check(request, c.env as Env, problems, c.req.path);
    const allowed = problems.errors.length === 0;
    const response = {
      uid: request.uid,
      allowed,
      ...(patch && { patchType: "JSONPatch", patch: Buffer.from(JSON.stringify(patch)).toString("base64") }),
      warnings: problems.warnings.map((warning) => shorten(warning, 250)),
      ...(!allowed && { status: { code: 403, message: listProblems(problems.errors, " ") } }),
    };
    return c.json({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", response });
  });
}
