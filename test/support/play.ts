import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./browser.ts";

export type Files = Record<string, string>;

export function modFiles(id: string, init: string, manifest: object = {}): Files {
  const whole = { id, version: "1.0.0", dependencies: { base: "*" }, ...manifest };
  return { "mod.json": JSON.stringify(whole), "init.lua": init };
}

/** A mod with a quiet, open level. The player starts at 6, 6, and `z` passes a turn. */
export function yard(more = "", manifest: object = {}): Files {
  const init = `${more}
    define.layout("open", {
      generate = function(grid)
        grid:fill("floor")
        grid:set_entry(6, 6)
      end,
    })
    define.command("doze", { label = "Doze", keys = { "z" }, run = function() return act.wait() end })`;
  const styles = ["monster", "treasure", "decor"].map((style) => `${style}style none`);
  const recipe = ["dungeon_name The Yard", "layoutstyle yard:open", "xsize 11", "ysize 11", "dungeon_depth 3"];
  const text = [...recipe, "exitstyle sstair", "orientation 1", ...styles].join("\n");
  return { ...modFiles("yard", init, manifest), "levels/yard.recipe": text };
}

export function zip(files: Files, folder = "") {
  const entries = Object.entries(files).map(([path, text]) => [folder + path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Play and Mods in one tab, as a user sees and works them. */
export class Player {
  readonly page: Page;
  readonly map: Locator;
  readonly log: Locator;
  readonly dialog: Locator;
  readonly alert: Locator;

  constructor(page: Page) {
    this.page = page;
    this.map = page.getByRole("img", { name: /^Map of/ });
    this.log = page.getByRole("log");
    this.dialog = page.getByRole("dialog");
    this.alert = page.getByRole("alert");
  }

  button(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async pick(button: string, name: string, buffer: Buffer) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  async install(files: Files) {
    await this.page.goto("./#/mods");
    await this.pick("Add a zip", "pack.zip", zip(files));
    await this.button("Dismiss", this.page.getByRole("region", { name: "Notices" })).click();
  }

  async start(query = "seed=test") {
    await this.page.goto(`./#/play?${query}`);
    await this.page.waitForURL(/game=/);
    await this.isOnTurn(0);
  }

  async startInYard(files = yard()) {
    await this.install(files);
    await this.start("seed=test&recipe=yard:yard");
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async isOnTurn(turn: number) {
    await expect(this.page.getByText(`Turn ${turn}`, { exact: true })).toBeVisible();
  }

  async isAt(x: number, y: number) {
    await expect(this.map).toHaveAccessibleName(new RegExp(`You are at ${x}, ${y}\\.`));
  }

  /** Where on the map a cell is, from the player, at the usual zoom. */
  async place(dx: number, dy: number) {
    const { width = 0, height = 0 } = (await this.map.boundingBox()) ?? {};
    return { position: { x: width / 2 + dx * 32, y: height / 2 + dy * 32 } };
  }

  /** Opens Saves, which also stores a snapshot, and waits for the list. */
  async openSaves() {
    await this.button("Saves", this.page.getByRole("banner")).click();
    await expect(this.dialog.getByText("Playing now")).toBeVisible();
  }

  row(list: "Games" | "Slots", text: string) {
    return this.dialog.getByRole("list", { name: list }).getByRole("listitem").filter({ hasText: text });
  }

  async download(button: Locator) {
    const download = this.page.waitForEvent("download");
    await button.click();
    return readFileSync(await (await download).path());
  }

  async isAccessible() {
    await expectAccessible(this.page);
  }
}

/** Every test also fails on an error in any tab, which is how a breach of the CSP shows, unless it names the error. */
export const test = base.extend<{ player: Player; expectedError: string | undefined }>({
  expectedError: [undefined, { option: true }],
  player: async ({ page, context, expectedError }, use) => {
    const errors: string[] = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack || error.error().message));
    await use(new Player(page));
    expect(errors.filter((error) => expectedError === undefined || !error.includes(expectedError))).toEqual([]);
  },
});
