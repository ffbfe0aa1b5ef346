// Stands in for Knative's default Broker: it holds a request until each Trigger has delivered it, or given up.
import { createServer } from "node:http";
import { readAll } from "../../kube/connection.ts";
import { listen } from "../../lib/listen.ts";
import { pause } from "../../lib/time.ts";

/** What the Broker and its Triggers say, with each reference resolved to a URL. */
export interface Routing {
  triggers: { name: string; attributes: Record<string, string>; url: string }[];
  delivery: { retry: number; backoffDelay: string; deadLetterUrl: string };
}

/** Returns the URL that takes events. */
type StartBroker = (routing: Routing) => Promise<string>;

export function standInBroker(onStop: (step: () => unknown) => void): StartBroker {
  return async ({ triggers, delivery }) => {
    async function deliver(url: string, headers: Record<string, string>, body: Buffer): Promise<boolean> {
      const post = (to: string, more = {}) =>
        fetch(to, { method: "POST", headers: { ...headers, ...more }, body })
          // A 2xx whose body is no CloudEvent counts as a failure.
          .then(async (response) => ((await response.text()) && response.ok ? 502 : response.status))
          .catch(() => 502);
      let status = await post(url);
      for (
        let attempt = 0;
        attempt < delivery.retry && (status >= 500 || [404, 408, 409, 429].includes(status));
        attempt++
      ) {
        await pause(Number.parseFloat(delivery.backoffDelay.slice("PT".length)) * 1000 * 2 ** attempt);
        status = await post(url);
      }
      return (
        status < 300 ||
        (await post(delivery.deadLetterUrl, { "ce-knativeerrordest": url, "ce-knativeerrorcode": `${status}` })) < 300
      );
    }
    const server = createServer(async (request, response) => {
      const headers = Object.fromEntries(
        Object.entries(request.headers).filter(([name]) => /^(ce-|content-type$)/.test(name)),
      ) as Record<string, string>;
      const body = await readAll(request).catch(() => Buffer.alloc(0));
      const matching = triggers.filter(({ attributes }) =>
        Object.entries(attributes).every(([name, value]) => headers[`ce-${name}`] === value),
      );
      const outcomes = await Promise.all(matching.map(({ url }) => deliver(url, headers, body)));
      response.writeHead(outcomes.every(Boolean) ? 202 : 500).end();
    });
    onStop(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${await listen(server)}/`;
  };
}
