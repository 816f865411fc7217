import type { Page, Response } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { LINK_LIMITS, writeShare } from "../../src/formats/share/share.ts";
import { mod } from "../levels/world.ts";
import { shoot } from "../support/browser.ts";
import { inBrowser, type Visit } from "./harness/browser.ts";
import { median } from "./harness/summary.ts";

const RUNS = 5;
/** A frame and a half, at 60 a second. */
const DROPPED_MS = 25;
const SCRIPT = /\.js$/;

const onTurn = (page: Page, turn: number) => page.getByText(`Turn ${turn}`, { exact: true }).waitFor();

async function repeat(count: number, measure: (run: number) => Promise<number>) {
  const samples = [];
  for (let run = 0; run < count; run++) samples.push(await measure(run));
  return samples;
}

/** Gives the way to read the seconds of CPU that a tab's main thread, or its whole process, has used. */
async function meterOf(page: Page, metric: "ThreadTime" | "ProcessTime") {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === metric)!.value;
}

/** From the start of the navigation until the answer to a first key is on screen. */
async function firstVisit({ newPage }: Visit) {
  const page = await newPage();
  await page.addInitScript(() => {
    let isPressed = false;
    const look = () => {
      const turn = document.querySelector(".game-place p")?.textContent;
      if (turn === "Turn 1") return void performance.mark("playable");
      if (turn && !isPressed) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
      isPressed ||= turn !== undefined;
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("#/play", { waitUntil: "commit" });
  const mark = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime, null, {
    polling: 200,
  });
  return { page, responses, time: (await mark.jsonValue())! };
}

async function fetchedBodies(visit: Visit, ending: RegExp) {
  const { page, responses } = await firstVisit(visit);
  const [worker] = page.workers();
  if (!responses.some((response) => response.url() === worker?.url())) throw new Error("The worker was not seen.");
  const bodies = await Promise.all(responses.filter((each) => ending.test(each.url())).map((each) => each.body()));
  if (bodies.length === 0) throw new Error(`Nothing that was fetched ends in ${ending}.`);
  return bodies;
}

function fetchedRow(name: string, target: number, ending: RegExp) {
  return inBrowser({
    name,
    unit: "kB",
    target,
    async sample(visit) {
      const bodies = await fetchedBodies(visit, ending);
      return [bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000];
    },
  });
}

async function monacoScripts(visit: Visit) {
  const bodies = await fetchedBodies(visit, SCRIPT);
  return [bodies.filter((body) => body.includes("MonacoEnvironment")).length];
}

/** Plays a mod from its link, on its own recipe. */
async function play({ newPage }: Visit, init: string, recipe: string) {
  const sturdy = 'patch.monster("base:adventurer", { max_hp = 2000000000 })\n';
  const mods = [mod("bench", { "init.lua": sturdy + init, "levels/field.recipe": recipe })];
  const level = { kind: "recipe", id: "bench:field", depth: 1, seed: "bench" } as const;
  const page = await newPage();
  await page.goto(`#/open?pack=${writeShare({ mods, level }, LINK_LIMITS)}`);
  await page.getByRole("button", { name: "Play" }).click();
  await onTurn(page, 0);
  const problems = await page.locator(".play-problems li").allTextContents();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return page;
}

/** The player paces among pillars and monsters, on a field that fills the screen. The first steps show all of it. */
function walkingRow(name: string, zoomOuts: number, sight: number, withTiles = false) {
  const init = `
    patch.monster("base:adventurer", { sight = 100 })
    on("turn", function(event) if event.turn == 8 then world.player.sight = ${sight} end end)
    define.layout("field", { generate = function(grid, _, rng)
      grid:fill("floor")
      for _ = 1, 200 do
        local y = rng:int(2, grid.height - 1)
        if y ~= 45 then grid:set(rng:int(2, grid.width - 1), y, "wall") end
      end
      grid:set_entry(80, 45)
    end })
    on("start", function()
      for index = 0, 39 do
        world.player.location:spawn("base:kobold", { x = 60 + index, y = 38 + index % 2 * 14 }, { behaviours = { "base:roam" } })
      end
    end)`;
  return inBrowser({
    name,
    unit: "fps",
    target: 60,
    atLeast: true,
    async sample(visit) {
      const page = await play(visit, init, "layoutstyle bench:field\nxsize 160\nysize 90\nmonsterstyle none\nvaults 0");
      if (withTiles) await page.getByRole("button", { name: "Show tiles" }).click();
      for (let step = 0; step < zoomOuts; step++) await page.getByRole("button", { name: "Zoom out" }).click();
      const seconds = await meterOf(page, "ThreadTime");
      const costs: number[] = [];
      const samples = await repeat(RUNS + 1, async () => {
        const before = await seconds();
        const { perSecond, all } = await page.evaluate(framesDrawnWhileWalking);
        costs.push((((await seconds()) - before) * 1000) / all);
        return perSecond;
      });
      await shoot(page, `walking-${zoomOuts}-${sight}${withTiles ? "-tiles" : ""}`);
      return { samples: samples.slice(1), sides: { "main thread's CPU a frame": median(costs) } };
    },
  });
}

/** In a second of the page's frames, those in which the map was drawn. A key is held, and repeats 15 times a second. */
async function framesDrawnWhileWalking() {
  const context = document.querySelector("canvas")!.getContext("2d")!;
  let all = 0;
  // Each drawing begins by filling the canvas.
  context.fillRect = (x, y, width, height) => {
    if (width === context.canvas.width) all++;
    CanvasRenderingContext2D.prototype.fillRect.call(context, x, y, width, height);
  };
  let steps = 0;
  const step = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "hl"[(steps++ >> 2) % 2], bubbles: true }));
  const held = setInterval(step, 1000 / 15);
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = await new Promise(requestAnimationFrame);
  let [now, drawn] = [start, 0];
  while (now - start < 1000) {
    const before = all;
    now = await new Promise(requestAnimationFrame);
    if (all > before) drawn++;
  }
  clearInterval(held);
  return { perSecond: Math.round((drawn * 1000) / (now - start)), all };
}

/** From shortly before the autosave that follows a key until it has emptied the journal. */
async function framesDroppedByAutosave(longest: number) {
  const isPending = () => Object.keys(localStorage).some((key) => key.startsWith("tallow/save-journal/"));
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: ".", bubbles: true }));
  await new Promise((resolve) => setTimeout(resolve, 1800));
  if (!isPending()) throw new Error("There was nothing to save.");
  let [last, dropped] = [await new Promise(requestAnimationFrame), 0];
  for (let after = 0; after < 5; after += Number(!isPending())) {
    const now = await new Promise(requestAnimationFrame);
    if (now - last > longest) dropped += Math.round(((now - last) * 60) / 1000) - 1;
    last = now;
  }
  return dropped;
}

export const rows = [
  inBrowser({
    name: "Play, first visit: until a key is answered",
    unit: "ms",
    target: 1000,
    sample: (visit) =>
      repeat(RUNS, async () => {
        const { page, time } = await firstVisit(visit);
        await page.context().close();
        return time;
      }),
  }),
  fetchedRow("Play, first visit: gzipped JavaScript, with the worker's", 350, SCRIPT),
  inBrowser({ name: "Play, first visit: scripts that hold Monaco", unit: "files", target: 0, sample: monacoScripts }),
  fetchedRow("Play, first visit: gzipped mods", 100, /\/mod-[^/]*\.json$/),
  walkingRow("Play, walking on a level that fills 1920×1080", 0, 8),
  walkingRow("Play, the same zoomed out to 12-pixel cells", 4, 8),
  walkingRow("Play, walking with all of that level in sight", 0, 100),
  walkingRow("Play, walking on that level with base's sheet of tiles", 0, 8, true),
  inBrowser({
    name: "Play, idle: the tab's share of a core",
    unit: "%",
    target: 0.5,
    async sample(visit) {
      const { page } = await firstVisit(visit);
      const used = await meterOf(page, "ProcessTime");
      // The flame comes to rest, and the game is saved.
      await page.waitForTimeout(6000);
      return repeat(RUNS, async () => {
        const before = await used();
        await page.waitForTimeout(2000);
        return (((await used()) - before) / 2) * 100;
      });
    },
  }),
  inBrowser({
    name: "Play, frames dropped by an autosave of ten levels",
    unit: "frames",
    target: 0,
    async sample(visit) {
      const descend = `on("turn", function(event)
        if event.turn <= 10 then world.player:send_to("base:fortress", event.turn) end
        message("On level " .. world.player.location.depth .. ".")
      end)
      patch.branch("base:fortress", { recipes = { "field" } })`;
      const page = await play(
        visit,
        descend,
        "layoutstyle cave\nxsize 80\nysize 50\nmonsterstyle humanoid\ndungeon_depth 20",
      );
      for (let turn = 1; turn <= 11; turn++) {
        await page.keyboard.press(".");
        await onTurn(page, turn);
      }
      const log = await page.getByRole("log").innerText();
      if (!log.includes("On level 10.")) throw new Error(`The player did not reach the tenth level: ${log}`);
      return repeat(RUNS, () => page.evaluate(framesDroppedByAutosave, DROPPED_MS));
    },
  }),
];
