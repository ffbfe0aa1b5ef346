// An event is a hint: it names an object and says nothing about it.

import { randomUUID } from "node:crypto";
import { CloudEvent, HTTP } from "cloudevents";
import * as v from "valibot";
import { matching } from "../../crds/fields.ts";
import { type ReconcileEvent, subjectSchema } from "../../kube/events.ts";

/** A CloudEvent in HTTP's binary mode. */
export interface Message {
  headers: Record<string, string>;
  body: string;
}

const clusterSchema = v.optional(matching(/^[-a-z0-9]+\/[-a-z0-9]+$/, 127));

export function toMessage(
  { type, subject, cluster, published }: ReconcileEvent,
  source: string,
  extensions: Record<string, string> = {},
): Message {
  const attributes = {
    id: published?.id ?? randomUUID(),
    type,
    source,
    subject: subject.name,
    datacontenttype: "application/json",
  };
  const { headers, body } = HTTP.binary(
    new CloudEvent({
      ...extensions,
      ...attributes,
      ...(cluster && { dikicluster: cluster }),
      data: { ...subject, ...published?.data },
    }),
  );
  return { headers: headers as Record<string, string>, body: String(body) };
}

/** Reads binary and structured mode. Throws if it is no CloudEvent or names no object. */
export function fromMessage(message: Message): Omit<ReconcileEvent, "type"> & { type: string } {
  const event = HTTP.toEvent(message);
  if (!(event instanceof CloudEvent)) throw new Error("batches are not supported");
  event.validate();
  return {
    type: event.type,
    subject: v.parse(subjectSchema, event.data),
    cluster: v.parse(clusterSchema, event.dikicluster),
  };
}
