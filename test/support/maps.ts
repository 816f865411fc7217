import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expectAccessible, shoot, withoutErrors } from "./browser.ts";

/** The Maps view as a user sees and works it. */
export class Maps {
  readonly page: Page;
  readonly map: Locator;
  readonly cell: Locator;
  readonly problems: Locator;
  readonly sheet: Locator;
  readonly text: Locator;

  constructor(page: Page) {
    this.page = page;
    this.map = page.getByRole("application", { name: /^(Map|Drawing) / });
    this.cell = page.getByRole("status", { name: "Cell" });
    this.problems = page.getByRole("list", { name: "Problems" });
    this.sheet = page.getByRole("list", { name: "Contact sheet" });
    this.text = page.getByRole("textbox", { name: /^(Recipe|Vault) text$/ });
  }

  async open(query = "") {
    await this.page.goto(`./#/maps${query}`);
    await expect(this.button("Play this level")).toBeEnabled();
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  /** A figure under the map. */
  fact(name: string) {
    return this.page.locator(`dt:text-is("${name}") + dd`);
  }

  async choose(menu: string, item: string) {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** What the large canvas shows, after any draw that is due. */
  picture() {
    return this.map.evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(canvas.toDataURL()));
      return new Uint32Array(digest).join();
    });
  }

  /** The rows of the level on show, as Export gives them. */
  async rows() {
    await expect(this.button("Play this level")).toBeEnabled();
    const download = this.page.waitForEvent("download");
    await this.choose("Export", "Text");
    return readFile(await (await download).path(), "utf8");
  }

  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async drop(name: string, text: string) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.map.dispatchEvent("drop", { dataTransfer });
  }

  async isAccessible() {
    await expectAccessible(this.page);
  }

  shoot(name: string) {
    return shoot(this.page, name);
  }
}

export const test = base.extend<{ maps: Maps }>({
  maps: ({ page, context }, use) => withoutErrors(context, () => use(new Maps(page))),
});
