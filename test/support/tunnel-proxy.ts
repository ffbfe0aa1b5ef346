// A proxy on loopback that answers CONNECT. Whatever it is asked for, it leads to one port on loopback.

import { createServer } from "node:http";
import { connect } from "node:net";
import { listen } from "../../lib/listen.ts";

export async function startTunnelProxy(port, answer = "200 OK", address = "127.0.0.1") {
  const asked = [];
  const sockets = [];
  const server = createServer().on("connect", ({ url, headers }, socket) => {
    asked.push([url, headers["proxy-authorization"]].filter(Boolean).join(" "));
    sockets.push(socket);
    socket.on("error", () => {}).write(`HTTP/1.1 ${answer}\r\n\r\n`);
    socket
      .pipe(
        connect(port, address)
          .on("error", () => {})
          .unref(),
      )
      .pipe(socket);
  });
  /** Ends the open tunnels, as idle ones end in time. */
  function cut() {
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  return { asked, cut, host: `127.0.0.1:${await listen(server.unref())}` };
}
