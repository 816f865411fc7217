import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { mkdirSync, writeFileSync } from "node:fs";
import { type Files, modFiles, test, zip } from "../support/play.ts";

function together(...mods: Files[]): Files {
  return Object.fromEntries(
    mods.flatMap((files, index) => Object.entries(files).map(([path, text]) => [`pack/${index}/${path}`, text])),
  );
}

test("a pack shows what it adds, changes and fights over, and a broken mod takes down only what needs it", async ({
  page,
  player,
}) => {
  const hasten = (speed: number) => `patch.monster("base:kobold", { speed = ${speed} })`;
  await player.install(
    together(
      modFiles("amber", `${hasten(12)} define.monster("imp", { extends = "base:kobold" })`, {
        title: "<i>Amber</i>",
        description: "<img src=x>",
      }),
      modFiles("briar", `\n${hasten(13)}`),
      modFiles("cracked", '\n\nerror("no good")'),
      modFiles("leaning", "", { dependencies: { cracked: "*" } }),
    ),
  );
  const part = (name: string) => page.getByRole("group", { name, exact: true });
  await expect(part("Load order").getByRole("listitem")).toContainText([/layouts/i, /./, "<i>Amber</i>", "briar"]);
  await expect(part("Adds")).toContainText(/monster 1\s*imp/);
  await expect(part("Changes")).toContainText("monster base:kobold: speed");
  await expect(part("Conflicts")).toContainText("briar/init.lua:2 winsamber/init.lua:1 loses");
  await expect(part("Left out")).toContainText(/cracked\/init.lua:3: .*no good/);
  await expect(page.getByText("<img src=x>")).toBeVisible();
  await expect(page.locator("main img, main i")).toHaveCount(0);
  await player.isAccessible();

  await player.button("leaning 1.0.0 fails").click();
  await expect(part("Why it does not load")).toContainText("cracked");
  await page.getByLabel("Enable briar").uncheck();
  await expect(part("Conflicts")).toContainText("No two mods");
  await player.button("briar 1.0.0").click();
  await expect(part("Changes")).toContainText("base:kobold: speed");

  await player.button("Play").click();
  await player.isOnTurn(0);
  await expect(page.getByText("These mods failed to load, and are left out: cracked, leaning.")).toBeVisible();
});

test("settings belong to a profile, last, and reach the game", async ({ page, player }) => {
  const settings = {
    pack_size: { type: "integer", default: 3, min: 1, max: 9, doc: "Wolves in a pack." },
    hungry: { type: "boolean", default: false },
    mood: { type: "choice", choices: ["calm", "wild"], default: "calm" },
    fur: { type: "colour", default: "#808080" },
    call: { type: "string", default: "Howl" },
  };
  const shown = Object.keys(settings)
    .map((name) => `tostring(settings.${name})`)
    .join(' .. " " .. ');
  await player.install(
    modFiles("wolves", `define.panel("pack", { draw = function() return { ${shown} } end })`, { settings }),
  );
  await player.button("New profile").click();
  await page.getByLabel("Name", { exact: true }).fill("Hard");
  await player.press("Enter");
  const field = (name: string) => page.getByLabel(name, { exact: true });
  await field("Pack size").fill("12");
  await expect(field("Pack size")).toHaveAccessibleDescription(/must be from 1 to 9/);
  await player.isAccessible();
  await field("Pack size").fill("8");
  await field("Hungry").check();
  await field("Mood").selectOption("wild");
  await field("Fur").fill("#102030");
  await field("Call").fill("Yip");
  await player.button("Let the bot try").click();
  await expect(page.getByText(/The bot played \d+ turns of seed \w+ with no problem/)).toBeVisible();

  await page.reload();
  await expect(field("Pack size")).toHaveValue("8");
  await player.button("Play").click();
  await expect(page.getByText("8 true wild #102030 Yip")).toBeVisible();
  await player.button("New game").click();
  await player.dialog.getByLabel("Profile").selectOption("Default");
  await player.button("Start").click();
  await expect(page.getByText("3 false calm #808080 Howl")).toBeVisible();
});

test("a folder can be picked, exported, removed and brought back", async ({ page, player }, info) => {
  const folder = info.outputPath("moss");
  mkdirSync(folder, { recursive: true });
  const files = { ...modFiles("moss", "-- green"), ".DS_Store": "junk", "moss.html": "an exported game" };
  for (const [path, text] of Object.entries(files)) writeFileSync(`${folder}/${path}`, text);
  await page.goto("./#/mods");
  const chooser = page.waitForEvent("filechooser");
  await player.button("Add a folder").click();
  await (await chooser).setFiles(folder);
  await expect(page.getByRole("heading", { name: "moss" })).toBeVisible();

  const exported = unzipSync(await player.download(player.button("Export")));
  expect(Object.keys(exported)).toEqual(["init.lua", "mod.json"]);
  expect(strFromU8(exported["init.lua"])).toBe("-- green");

  await player.button("Remove").click();
  await expect(page.getByLabel("Enable moss")).toBeHidden();
  await player.button("Undo").last().click();
  await expect(page.getByLabel("Enable moss")).toBeChecked();
  await page.reload();
  await expect(page.getByLabel("Enable moss")).toBeChecked();
});

test("of dropped packs, the sound one is added and each other is refused by name", async ({ page, player }) => {
  const sound = zip(modFiles("fern", ""), "fern-main/");
  const packs = {
    "fern.zip": sound,
    "cut.zip": sound.subarray(0, 60),
    "empty.zip": zip({ "notes.txt": "" }),
    "out.zip": zip(modFiles("out", ""), "../"),
  };
  await page.goto("./#/mods");
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of all) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    Object.entries(packs).map(([name, bytes]) => [name, [...bytes]] as const),
  );
  await page.getByRole("region", { name: "Selected mod" }).dispatchEvent("drop", { dataTransfer });
  await expect(player.alert.getByRole("listitem")).toHaveText([
    /^cut.zip: .*cut short/,
    /^empty.zip: there is no mod.json/,
    /^out.zip: .*leads outside/,
  ]);
  await expect(page.getByRole("list", { name: "Installed" }).getByRole("listitem")).toHaveText([/^fern/]);
});

test("a Workshop draft is listed, and can be played", async ({ page, player }) => {
  await page.goto("./#/workshop");
  await page.getByRole("banner").getByRole("button", { name: /^Play/ }).click();
  await page.waitForURL(/game=/);
  await player.openSaves();
  await expect(player.row("Games", "Playing now")).toContainText("starter");
  await player.press("Escape");
  await page.getByRole("link", { name: "Mods" }).click();
  await expect(page.getByRole("list", { name: "Workshop drafts" })).toContainText("Starter");
});
