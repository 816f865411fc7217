import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import sirv from "sirv";
import { type FolderNews, FOLDERS_EVENTS, FOLDERS_STATUS } from "../../protocol/folders.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isSystemError } from "../files.ts";
import type { FolderWatcher } from "./folder-watcher.ts";
import { contentSecurityPolicy } from "./policy.ts";

export const LOOPBACK = "127.0.0.1";

/** Guards against DNS rebinding: another site's name can resolve to loopback, but the Host header shows it. */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Watched mods are sent whole, as last read, so a request can never pick a file from their folders. */
export function createAppServer(folder: string, watcher?: FolderWatcher): Server {
  // `dev` looks at the disk on each request, so a rebuild needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    response.setHeader("Content-Security-Policy", contentSecurityPolicy);
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!LOCAL_HOST.test(request.headers.host ?? "")) {
      refuse(response, 403, `Tallow answers only as localhost or ${LOOPBACK}.`);
    } else if (request.method !== "GET" && request.method !== "HEAD") {
      refuse(response.setHeader("Allow", "GET, HEAD"), 405, "Tallow only serves files.");
    } else if (watcher && request.url === `/${FOLDERS_STATUS}`) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify({ watching: true }));
    } else if (watcher && request.url === `/${FOLDERS_EVENTS}`) {
      streamNews(response, watcher);
    } else {
      sendFile(request, response, () => refuse(response, 404, "There is no such file."));
    }
  });
}

/** Listens on the first free port from `first` to `last`, and gives it. */
export async function listen(server: Server, first: number, last: number): Promise<number> {
  for (let port = first; port <= last; port++) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      const address = server.address();
      return typeof address === "object" && address ? address.port : port;
    } catch (error) {
      if (!isSystemError(error) || error.code !== "EADDRINUSE") throw error;
    }
  }
  const taken = first === last ? `port ${first} is` : `ports ${first} to ${last} are`;
  throw new Mistake(`${taken} in use. Choose another with --port.`);
}

function streamNews(response: ServerResponse, watcher: FolderWatcher): void {
  const send = (news: FolderNews): void => void response.write(`data: ${JSON.stringify(news)}\n\n`);
  response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
  response.on("close", watcher.listen(send));
  send(watcher.news);
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${message}\n`);
}
