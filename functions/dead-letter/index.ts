// Takes the events that Knative has given up on. The bridge's resync sends them again, so a log line is enough.

import { shorten } from "../../lib/errors.ts";
import { type FunctionApp, functionApp } from "../runtime/app.ts";

export const deadLetter: FunctionApp = functionApp("dead-letter");

deadLetter.post("/", (c) => {
  const attribute = (name: string) => shorten(c.req.header(`ce-${name}`) ?? "", 300);
  c.get("log").error("an event could not be delivered", {
    event: attribute("type"),
    name: attribute("subject"),
    destination: attribute("knativeerrordest"),
    status: attribute("knativeerrorcode"),
  });
  return c.body(null, 202);
});
