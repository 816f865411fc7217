import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { expect, inject, onTestFinished, test } from "vitest";

async function serve(port: string) {
  const child = spawn(process.execPath, [inject("command"), "serve", "--port", port]);
  onTestFinished(() => void child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  return new URL(/http:\S+/.exec(line)?.[0] ?? "");
}

/** Unlike `fetch`, it sends the path and the Host header as they are written. */
async function statusOf(url: URL, path: string, host = url.host) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers: { host } }), "response");
  return response.resume().statusCode;
}

test("the app is served on loopback, under a policy with no eval", async () => {
  const url = await serve("0");
  const response = await fetch(url);
  expect(url.hostname).toBe("127.0.0.1");
  expect(await response.text()).toContain("The app");
  expect(response.headers.get("Content-Security-Policy")).toMatch(/^default-src 'self'/);
  expect(response.headers.get("Content-Security-Policy")).not.toContain("'unsafe-eval'");
});

test("it answers only to its own name, and only with the app's files", async () => {
  const url = await serve("0");
  expect(await statusOf(url, "/", "localhost.invalid")).toBe(403);
  for (const path of ["/../cli/tallow.js", "/%2e%2e/cli/tallow.js", "/..%2fcli/tallow.js", "/%", "/%00"]) {
    expect(await statusOf(url, path), path).toBe(404);
  }
  expect(await statusOf(url, "/", `localhost:${url.port}`)).toBe(200);
});

test("when its port is taken, it takes a later one", async () => {
  const first = await serve("0");
  const second = await serve(first.port);
  expect(Number(second.port)).toBeGreaterThan(Number(first.port));
  expect(await statusOf(second, "/")).toBe(200);
});
