import { once } from "node:events";
import { renameSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { expect, inject, onTestFinished, test } from "vitest";
import { FILE_LIMITS, readShare } from "../../src/formats/share/share.ts";
import { decodeText } from "../../src/formats/text/text.ts";
import type { FolderNews } from "../../src/protocol/folders.ts";
import { modFiles, workspace } from "../support/command.ts";
import { startServing } from "../support/serving.ts";

async function serve(port: string, ...folders: string[]) {
  const { url, stop } = await startServing(inject("command"), ["--port", port, ...folders]);
  onTestFinished(stop);
  return new URL(url);
}

/** Gives the way to ask what the app was last told: the first mod's files, and any problems. */
async function follow(url: URL) {
  const [response] = await once(get(new URL("folders/events", url)), "response");
  let latest = {};
  createInterface(response)
    .on("error", () => undefined)
    .on("line", (line) => {
      if (!line.startsWith("data: ")) return;
      const { mods, problems } = JSON.parse(line.slice("data: ".length)) as FolderNews;
      const read = readShare(mods[0]!.code, FILE_LIMITS);
      const files = "share" in read ? [...read.share.mods[0]!.files] : [];
      const texts = files.filter(([path]) => path !== "mod.json").map(([path, bytes]) => [path, decodeText(bytes)]);
      latest = { files: Object.fromEntries(texts), problems };
    });
  return expect.poll(() => latest, { timeout: 60_000 });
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

test("a watched mod is sent again after each kind of change, and survives a missing manifest", async () => {
  const { path, write } = workspace(modFiles("fen", "-- one"));
  const told = await follow(await serve("0", path("fen")));
  await told.toEqual({ files: { "init.lua": "-- one" }, problems: [] });

  write("fen/.init.lua.swap", "-- two");
  renameSync(path("fen/.init.lua.swap"), path("fen/init.lua"));
  write("fen/ai/deep/wade.lua", "-- new");
  await told.toEqual({ files: { "init.lua": "-- two", "ai/deep/wade.lua": "-- new" }, problems: [] });

  rmSync(path("fen/ai"), { recursive: true });
  await told.toEqual({ files: { "init.lua": "-- two" }, problems: [] });

  renameSync(path("fen/mod.json"), path("mod.json"));
  await told.toEqual({ files: { "init.lua": "-- two" }, problems: [expect.stringContaining("no mod.json")] });
  renameSync(path("mod.json"), path("fen/mod.json"));
  await told.toEqual({ files: { "init.lua": "-- two" }, problems: [] });
});

test("of a watched folder it sends only the mod, and only to its own name", async () => {
  const { path } = workspace({ ...modFiles("fen", ""), "fen/.env": "hidden", "diary.txt": "private" });
  symlinkSync(path("diary.txt"), path("fen/diary.txt"));
  const url = await serve("0", path("fen"));
  await (await follow(url)).toEqual({ files: { "init.lua": "" }, problems: [] });
  expect(await statusOf(url, "/folders/events", "localhost.invalid")).toBe(403);
  for (const name of ["/folders/fen/init.lua", "/folders/../diary.txt"]) expect(await statusOf(url, name)).toBe(404);
});

test("it sends only the files that the mod carries, and follows a change in which those are", async () => {
  const ignored = { "fen/.gitignore": "gen/\nown.lua", "fen/gen/a.lua": "-- a", "fen/own.lua": "-- own" };
  const { path, write } = workspace({ ...modFiles("fen", ""), ...ignored, "fen/secrets.env": "", "fen/fen.html": "" });
  truncateSync(path("fen/fen.html"), 9e6);
  const told = await follow(await serve("0", path("fen")));
  await told.toEqual({ files: { "init.lua": "" }, problems: [] });

  const init = 'require("gen.a")';
  write("fen/init.lua", init);
  await told.toEqual({ files: { "init.lua": init, "gen/a.lua": "-- a" }, problems: [] });
  write("fen/gen/a.lua", "-- again");
  await told.toEqual({ files: { "init.lua": init, "gen/a.lua": "-- again" }, problems: [] });
  write("fen/.gitignore", "");
  await told.toEqual({ files: { "init.lua": init, "gen/a.lua": "-- again", "own.lua": "-- own" }, problems: [] });
});

test("it does not start on a folder that is not there, or holds no mod", () => {
  const { tallow } = workspace({ "empty/notes.txt": "" });
  expect(tallow("serve", "nowhere")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no folder "nowhere"'),
  });
  expect(tallow("serve", "empty")).toMatchObject({ status: 1, stderr: expect.stringContaining("no mod.json") });
});
