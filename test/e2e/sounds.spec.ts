import { type BrowserContext, expect, type Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible, shoot } from "../support/browser.ts";
import { modFiles, type Player, test } from "../support/play.ts";
import { beep, SOUND_ENDINGS, undecodableOgg } from "../support/sounds.ts";
import { test as inWorkshop } from "../support/workshop.ts";

/** Watches the page's real audio: its contexts, what it decodes, and each sound that starts. */
async function watchAudio(context: BrowserContext) {
  await context.addInitScript(() => {
    const audio = (window.audio = { contexts: 0, decoded: 0, played: [], pans: [] });
    const counting = (Made, note) => new Proxy(Made, { construct: (_, args) => (note(args[1]), new Made(...args)) });
    window.AudioContext = counting(AudioContext, () => audio.contexts++);
    window.StereoPannerNode = counting(StereoPannerNode, ({ pan }) => audio.pans.push(pan));
    window.AudioBufferSourceNode = counting(AudioBufferSourceNode, ({ buffer }) => {
      if (buffer.getChannelData(0).some((sample) => sample > 0.02)) audio.played.push(buffer.duration.toFixed(1));
    });
    window.OfflineAudioContext = counting(OfflineAudioContext, () => audio.decoded++);
  });
}

const audioOf = (page: Page) => page.evaluate(() => window.audio);
/** Sounds are told apart by their lengths. */
const expectPlayed = (page: Page, ...seconds: string[]) =>
  expect.poll(async () => (await audioOf(page)).played).toEqual(seconds);

const NOISY = `define.sound("broken", { file = "broken.ogg" })
define.sound("hello", { sustain = 0.5, release = 0.2 })
define.sound("left", { sustain = 1, release = 0.2 })
on("start", function() play_sound("hello") end)
local function key(name, run)
  define.command("key_" .. name, { label = name, keys = { name }, run = function(player) run(player) return act.wait() end })
end
key("Q", function(player) player.location:play_sound({ x = player.x - 4, y = player.y }, "left") end)
key("W", function() play_sound("broken") end)
local endings = { "${SOUND_ENDINGS.join('", "')}" }
for _, ending in ipairs(endings) do define.sound(ending, { file = "beep." .. ending }) end
key("Z", function() for _, ending in ipairs(endings) do play_sound(ending) end end)`;

async function installNoisy(player: Player) {
  const texts = Object.entries(modFiles("noisy", NOISY)).map(([path, text]) => [path, strToU8(text)]);
  const sounds = SOUND_ENDINGS.map((ending) => [`beep.${ending}`, beep(ending)]);
  const pack = zipSync({ ...Object.fromEntries([...texts, ...sounds]), "broken.ogg": undecodableOgg() });
  await player.page.goto("./#/mods");
  await player.pick("Add a zip", "noisy.zip", Buffer.from(pack));
  await player.button("Dismiss", player.page.getByRole("region", { name: "Notices" })).click();
}

test("Play is silent until a key, plays each step once, and remembers its volume", async ({
  page,
  player,
  context,
}) => {
  await watchAudio(context);
  await installNoisy(player);
  const fetched: string[] = [];
  await page.goto("about:blank");
  page.on("request", (request) => fetched.push(request.url()));
  await player.start();
  await player.press(".");
  await player.isOnTurn(1);
  expect(await audioOf(page)).toMatchObject({ contexts: 0, decoded: 0 });
  expect(fetched.filter((url) => url.includes("mixer"))).toEqual([]);

  await player.press("Q");
  await expectPlayed(page, "1.2");
  expect(await audioOf(page)).toMatchObject({ contexts: 1, decoded: 0, pans: [-0.5] });
  expect(fetched.filter((url) => url.includes("mixer"))).toHaveLength(1);

  await test.step("drawing the frame again repeats nothing, and damage is a problem on its line", async () => {
    await player.button("Zoom in").click();
    await page.getByRole("link", { name: "Mods" }).click();
    await page.getByRole("link", { name: "Play" }).click();
    await player.isOnTurn(2);
    await player.press("W");
    await page.getByText("1 mod problem").click();
    await expect(page.locator(".play-problems")).toContainText(/noisy\/init.lua:1.*"broken.ogg" is damaged/);
    await expectPlayed(page, "1.2");
    await shoot(page, "sound-play");
  });

  await test.step("the keys set the volume, and mute outlasts the page", async () => {
    await page.getByRole("slider", { name: "Volume" }).press("ArrowLeft");
    await player.button("Mute").press("Enter");
    await page.setViewportSize({ width: 360, height: 640 });
    await page.reload();
    await player.isOnTurn(3);
    await player.press("Q");
    await player.isOnTurn(4);
    expect((await audioOf(page)).contexts).toBe(0);
    await expect(player.button("Unmute")).toBeInViewport({ ratio: 1 });
    await player.button("Unmute").click();
    await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("65");
    await player.press("Q");
    await expectPlayed(page, "1.2");
    await shoot(page, "sound-phone");
    await player.isAccessible();
  });

  await test.step("a new game that was asked for is heard to start", async () => {
    await player.button("New game").click();
    await player.button("Start", player.dialog).click();
    await expectPlayed(page, "1.2", "0.7");
  });
});

test("an exported game plays every format from disk, and decodes each once", async ({
  page,
  player,
  context,
}, info) => {
  await watchAudio(context);
  await installNoisy(player);
  await player.button("Share").click();
  const path = join(info.outputDir, "noisy.html");
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(path, await player.download(player.button("Export game")));
  await page.goto(pathToFileURL(path).href);
  await player.isOnTurn(0);
  const played = async () => (await audioOf(page)).played.length;
  await player.press("Z");
  await expect.poll(played).toBe(SOUND_ENDINGS.length);
  await expect.poll(() => player.press("Z").then(played)).toBeGreaterThan(SOUND_ENDINGS.length);
  expect((await audioOf(page)).decoded).toBe(SOUND_ENDINGS.length);
});

inWorkshop("the preview plays a step that is taken, and not one that is revisited", async ({ workshop, context }) => {
  const { page } = workshop;
  await watchAudio(context);
  await workshop.open();
  await workshop.button("Mute").click();
  await workshop.pause();
  await workshop.append(`
define.sound("tick", { sustain = 2, release = 1 })
on("turn", function() play_sound("tick") end)
print("ticking")`);
  await page.getByRole("tab", { name: /^Console/ }).click();
  await expect(page.getByRole("tabpanel", { name: "Console" })).toContainText("ticking");
  await workshop.button("Unmute").click();
  const ticks = async () => (await audioOf(page)).played.filter((seconds) => seconds === "3.0").length;
  const turn = await workshop.turn();
  await workshop.button("Step one turn").click();
  await expect.poll(ticks).toBe(1);
  await expect.poll(() => workshop.press(".").then(ticks)).toBeGreaterThan(1);
  await workshop.button("Go back one turn").click();
  const before = await ticks();
  while ((await workshop.turn()) > turn) await workshop.button("Go back one turn").click();
  await workshop.append('\nprint("again")');
  await expect(page.getByRole("tabpanel", { name: "Console" })).toContainText("again");
  expect(await ticks()).toBe(before);
});

inWorkshop(
  "the Sounds tool tries changes, saves them as Lua, and takes a dropped file",
  async ({ workshop, context }) => {
    const { page } = workshop;
    await watchAudio(context);
    await workshop.open();
    await workshop.pause();
    await page.getByRole("tab", { name: "Sounds" }).click();
    const tool = page.getByRole("tabpanel", { name: "Sounds" });
    const button = (name: string | RegExp) => tool.getByRole("button", { name, exact: true });
    const frequency = tool.getByRole("slider", { name: "Frequency" });
    const last = async () => (await audioOf(page)).played.at(-1);
    const showEnd = () => page.getByRole("textbox", { name: /^Code of/ }).press("ControlOrMeta+End");

    await inWorkshop.step("another mod's sound is varied, patched, and the patch undone", async () => {
      await button("base:coin").click();
      await expect.poll(last).toBe("0.4");
      await button("Vary").click();
      await expect(frequency).not.toHaveAttribute("aria-valuetext", "1568 Hz");
      await button("Go back one change").click();
      await frequency.press("ArrowLeft");
      await button("Save").click();
      await showEnd();
      await expect(workshop.code).toContainText(/patch.sound\("base:coin",\s\{\s*frequency\s=\s1480,/);
      await workshop.notices.getByRole("button", { name: "Undo" }).click();
      await expect(workshop.code).not.toContainText("patch.sound");
      await expect(frequency).toHaveAttribute("aria-valuetext", "1568 Hz");
    });

    await inWorkshop.step("a preset becomes a new sound", async () => {
      await tool.getByRole("combobox", { name: "Preset" }).selectOption("Bell");
      await expect.poll(last).toBe("2.1");
      await expect(tool.getByRole("img", { name: "Waveform, 2.10 s" })).toBeVisible();
      await workshop.shoot("sounds-tool");
      await expectAccessible(page, ".tools-pane");
      await button("Save as new…").click();
      await page.getByRole("dialog").getByLabel("Id").fill("toll");
      await page.keyboard.press("Enter");
      await expect(tool.getByRole("heading")).toHaveText(/:toll$/);
      await expect(frequency).toHaveAttribute("aria-valuetext", "784 Hz");
      await expect(tool).not.toContainText("unsaved");
    });

    await inWorkshop.step("a dropped file is shown, played and defined", async () => {
      await page.getByRole("tab", { name: /^Problems/ }).click();
      await workshop.drop({ "Big Beep.flac": beep("flac") });
      await expect(tool.getByRole("heading")).toHaveText("sounds/Big Beep.flac");
      await button("Play").click();
      await expect.poll(last).toBe("0.3");
      await workshop.shoot("sounds-file");
      await button("Define a sound…").click();
      await page.keyboard.press("Enter");
      await expect(tool.getByRole("heading")).toHaveText(/:big_beep$/);
      await expect(tool.getByRole("img", { name: "Waveform, 0.25 s" })).toBeVisible();
      await page.setViewportSize({ width: 390, height: 844 });
      await page.getByRole("tab", { name: "Tools" }).click();
      await button("base:hit").click();
      await workshop.shoot("sounds-phone");
      await page.getByRole("tab", { name: "Preview" }).click();
      await expect(workshop.preview.getByText(/^Turn \d+$/)).toBeInViewport({ ratio: 1 });
      await workshop.shoot("sounds-phone-preview");
    });
  },
);
