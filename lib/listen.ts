import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";

/** Returns the port, which the system picks if it is 0. */
export async function listen(server: Server, port = 0, address = "127.0.0.1"): Promise<number> {
  await once(server.listen(port, address), "listening");
  return (server.address() as AddressInfo).port;
}
