import { expect, test } from "vitest";
import { AUTHOR_ANNOTATION } from "../../crds/author.ts";
import { fakeKube, runtimeOn } from "../../test/support/fake-kube.ts";
import { admission } from "./index.ts";

const stamped = (author, spec = { a: 1 }) => ({
  metadata: { annotations: { [AUTHOR_ANNOTATION]: author, other: "stays" } },
  spec,
});

test.for([
  ["a new object", { metadata: {}, spec: {} }, null, "me"],
  ["a new object with a false stamp", stamped("boss"), null, "me"],
  ["a changed spec", stamped("boss", { a: 2 }), stamped("boss"), "me"],
  ["a stamp that is changed alone", stamped("me"), stamped("boss"), "boss"],
  ["a stamp that is added alone", stamped("me"), { metadata: {}, spec: { a: 1 } }, undefined],
])("the author of %s", async ([, object, oldObject, author]) => {
  const request = { uid: "1", kind: { kind: "ComplianceWaiver" }, userInfo: { username: "me" }, object, oldObject };
  const answer = await admission.fetch(
    new Request("http://localhost/stamp", { method: "POST", body: JSON.stringify({ request }) }),
    runtimeOn(fakeKube()),
  );
  const [{ value }] = JSON.parse(atob((await answer.json()).response.patch));
  expect(value).toEqual({ ...object.metadata.annotations, [AUTHOR_ANNOTATION]: author });
});
