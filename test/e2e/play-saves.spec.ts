import { expect, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildCommand } from "../../scripts/targets.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { readSaveFile } from "../../src/formats/save/save-file.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { Player, test, yard } from "../support/play.ts";

function parse(bytes: Uint8Array) {
  const read = readSaveFile(bytes);
  if ("error" in read) throw new Error(read.error);
  return read.save;
}

/** Lists the hashes of the files in the browser's storage. With `damage`, first changes a byte of each game's last snapshot. */
function inspectStorage(page: Page, damage = false) {
  return page.evaluate(async (damage) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await done(indexedDB.open("tallow"))).transaction("entries", "readwrite").objectStore("entries");
    const keys = (await done(store.getAllKeys())).filter((key) => typeof key === "string");
    for (const key of keys.filter((each) => damage && each.startsWith("save/"))) {
      const entry = `save-snapshot/${key.slice(5)}/${(await done(store.get(key))).current.checksum}`;
      const bytes = await done(store.get(entry));
      bytes[20] ^= 1;
      await done(store.put(bytes, entry));
    }
    return keys.filter((key) => key.startsWith("file/")).map((key) => key.slice(5));
  }, damage);
}

test("closing the tab right after a key loses nothing, and lasting storage is asked for", async ({
  page,
  context,
  player,
}) => {
  await player.start();
  await page.evaluate(() => {
    navigator.storage.persist = async () => ((document.title = "asked"), true);
  });
  await player.press(".", ".");
  await player.isOnTurn(2);
  await expect(page).toHaveTitle("asked");
  await player.press(".");
  await page.close();

  const next = new Player(await context.newPage());
  await next.page.goto("./#/play");
  await next.isOnTurn(3);
});

test("a slot keeps its moment, and a new game destroys no other", async ({ page, player }) => {
  await player.start("seed=first");
  await player.press(".");
  await player.isOnTurn(1);
  await player.openSaves();
  await page.getByLabel("Slot name").fill("<b>Gate</b>");
  await player.press("Enter");
  await expect(player.row("Slots", "<b>Gate</b>")).toContainText("turn 1");
  await player.isAccessible();
  await player.press("Escape", ".");
  await player.isOnTurn(2);

  await player.button("New game").click();
  await page.getByLabel("Seed").fill("second");
  await player.press("Enter");
  await player.isOnTurn(0);
  await player.openSaves();
  await expect(player.row("Games", "seed second")).toContainText("Playing now");
  await player.button("Open", player.row("Slots", "Gate")).click();
  await player.isOnTurn(1);
  await player.press(".", ".");
  await player.isOnTurn(3);

  await player.openSaves();
  await expect(player.row("Slots", "Gate")).toContainText("turn 1");
  await player.button("Open", player.row("Games", "turn 2")).click();
  await player.isOnTurn(2);
});

test("a save from the command line opens in the browser, and the reverse", async ({ player }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const command = await buildCommand(info.outputDir);
  const run = (...args: string[]) =>
    JSON.parse(execFileSync(process.execPath, [command, "run", "--json", ...args], { encoding: "utf8" }));
  const [there, back] = [info.outputPath("there.tallow"), info.outputPath("back.tallow")];
  const { turn } = run("--seed", "both", "--turns", "5", "--save", there);

  await player.start();
  await player.openSaves();
  await player.pick("Import…", "cut.tallow", readFileSync(there).subarray(0, 900));
  await expect(player.dialog).toContainText("cut.tallow: this save is damaged or cut short");
  await player.button("Back to my game").click();
  await player.openSaves();
  await player.pick("Import…", "there.tallow", readFileSync(there));
  await player.isOnTurn(turn);
  await expect(player.page.getByText("Newer mods are here")).toBeHidden();
  await player.press(".");
  await player.isOnTurn(turn + 1);

  await player.openSaves();
  const exported = await player.download(player.button("Export this game"));
  writeFileSync(back, exported);
  expect(run("--load", back, "--turns", "0")).toMatchObject({
    turn: turn + 1,
    hash: contentHash(parse(exported).snapshot),
  });
});

test("a game with math.sin and ^ has the same hash in Chromium and in Node", async ({ player }) => {
  await player.startInYard(
    yard(`state.waves = {}
    on("turn", function()
      for _ = 1, 50 do
        local x = math.random() * 100
        table.insert(state.waves, math.sin(x))
        table.insert(state.waves, x ^ 1.37)
      end
    end)`),
  );
  await player.press("l", "j", "z", "z", "h");
  await player.isOnTurn(5);
  await player.openSaves();
  const save = parse(await player.download(player.button("Export this game")));

  const simulation = createSimulation();
  simulation.start(save, { seed: "test", at: { kind: "recipe", id: "yard:yard" } });
  const atStart = simulation.snapshot().bytes.length;
  const doze = { type: "run", id: "yard:doze" } as const;
  const move = (dx: number, dy: number) => ({ type: "move", dx, dy }) as const;
  for (const command of [move(1, 0), move(0, 1), doze, doze, move(-1, 0)]) simulation.command(command);
  expect(save.snapshot.length - atStart, "the mod's 500 numbers are in the save").toBeGreaterThan(500 * 8);
  expect(contentHash(simulation.snapshot().bytes)).toBe(contentHash(save.snapshot));
});

test("a damaged save says so, and offers the previous one", async ({ page, player }) => {
  await player.start();
  for (const turn of [1, 2]) {
    await player.press(".");
    await player.isOnTurn(turn);
    await player.openSaves();
    await player.press("Escape");
  }
  await inspectStorage(page, true);
  await page.reload();
  await expect(player.alert).toContainText("This save is damagedThe save before it, from turn 1, is sound.");
  await player.button("Open the previous save").click();
  await player.isOnTurn(1);
});

test("a full disk says so and offers a download, and play goes on", async ({ page, context, player, baseURL }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL ?? "").origin, quotaSize: 1 });
  await player.start();
  await expect(player.alert).toContainText("no room left");
  await player.press(".");
  await player.isOnTurn(1);
  expect(parse(await player.download(player.button("Download the save"))).summary.turn).toBe(1);

  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL ?? "").origin });
  await player.openSaves();
  await expect(player.alert).toBeHidden();
});

test("with storage blocked, a game is played, outlasts another view, and is offered when it is left", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await player.start();
  await expect(player.alert).toContainText("blocking Tallow's storage");
  await player.press(".");
  await player.isOnTurn(1);
  await page.getByRole("link", { name: "Mods" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await player.isOnTurn(1);
  await player.start("seed=another");
  expect(parse(await player.download(player.button("Download it"))).summary.turn).toBe(1);
});

test("a second tab is offered a copy, and neither overwrites the other", async ({ page, context, player }) => {
  await player.start();
  await player.press(".");
  await player.isOnTurn(1);
  const other = new Player(await context.newPage());
  await other.page.goto("./#/play");
  await expect(other.alert).toContainText("This game is open in another tab");
  await other.button("Play a copy").click();
  await other.isOnTurn(1);
  await other.press(".", ".");
  await other.isOnTurn(3);
  await player.press(".");
  await player.isOnTurn(2);

  await Promise.all([page.reload(), other.page.reload()]);
  await player.isOnTurn(2);
  await other.isOnTurn(3);
  await other.openSaves();
  await other.button("Delete", other.row("Games", "turn 2")).click();
  await other.button("Delete for good").click();
  await expect(other.alert).toContainText("open in another tab, so it was not deleted");
});

const teller = (text: string) =>
  `define.command("tell", { label = "Tell", keys = { "T" }, run = function() return ${text} end })\n`;

test("a save keeps its mods until the player moves it, which migrates once and keeps the game before", async ({
  page,
  player,
}) => {
  await player.startInYard(yard(`state.coins = 7 ${teller('"old " .. state.coins')}`));
  await player.press("z");
  await player.isOnTurn(1);
  const migration = 'define.migration("pence", { run = function() state.coins = state.coins * 100 end })';
  await player.install(yard(`${migration} ${teller('"new " .. state.coins')}`, { version: "2.0.0" }));
  await page.goto("./#/play");
  await page.reload();
  const says = async (text: string) => {
    await player.isOnTurn(1);
    await player.press("T");
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  };
  await says("old 7");

  await player.button("Review…").click();
  await expect(player.dialog).toContainText("yard goes from 1.0.0 to 2.0.0");
  await player.button("Move the game").click();
  await expect(page.getByText("old 7")).toBeHidden();
  await says("new 700");
  await page.reload();
  await says("new 700");

  await player.openSaves();
  await player.button("Open", player.row("Slots", "Before the mods changed")).click();
  await expect(page.getByText("new 700")).toBeHidden();
  await says("old 7");
});

test("a removed mod's files stay while a save needs them, and no longer", async ({ page, player }) => {
  const mod = yard(`local lent = cache()
    define.panel("lender", { draw = function() lent.rng = world.rng return {} end })
    on("turn", function() state.kept = { lent.rng } end)`);
  const hashes = Object.values(mod).map((text) => contentHash(Buffer.from(text)));
  await player.startInYard(mod);
  await player.press("z");
  await player.isOnTurn(1);
  await page.getByText("1 mod problem").click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("state leads to a handle of Rng");
  const before = await inspectStorage(page);
  expect(before).toEqual(expect.arrayContaining(hashes));

  await page.getByRole("link", { name: "Mods" }).click();
  await player.button(/^yard/).click();
  await player.button("Remove").click();
  await expect(player.button(/^yard/)).toBeHidden();
  await page.goto("./#/play");
  await page.reload();
  await player.isOnTurn(1);
  await player.press("z");
  await player.isOnTurn(2);

  await player.start("seed=plain");
  await player.openSaves();
  await player.button("Delete", player.row("Games", "yard")).click();
  await player.button("Delete for good").click();
  await expect(player.row("Games", "yard")).toBeHidden();
  const after = await inspectStorage(page);
  expect(after.filter((hash) => hashes.includes(hash))).toEqual([]);
  // Two more files went with the game's record: its first snapshot, and its commands.
  expect(after).toHaveLength(before.length - hashes.length - 2);
});
