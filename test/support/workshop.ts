import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { shoot, withoutErrors } from "./browser.ts";

/** The Workshop as a user sees and works it. */
export class Workshop {
  readonly page: Page;
  readonly preview: Locator;
  readonly code: Locator;
  readonly problems: Locator;
  readonly messages: Locator;
  readonly notices: Locator;
  readonly tree: Locator;

  constructor(page: Page) {
    this.page = page;
    this.preview = page.getByRole("region", { name: "Preview" });
    this.code = page.locator(".code-editor .view-lines").first();
    this.problems = page.getByRole("tabpanel", { name: "Problems" });
    this.messages = this.preview.getByRole("log");
    this.notices = page.getByRole("region", { name: "Notices" });
    this.tree = page.getByRole("tree", { name: /^Files of/ });
  }

  async open() {
    await this.page.goto("./");
    await expect(this.thing("Candle Moth")).toBeVisible();
    await expect(this.code).toContainText("define.behaviour");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  file(name: string) {
    return this.tree.getByRole("treeitem", { name, exact: true });
  }

  thing(name: string) {
    return this.preview
      .getByRole("list", { name: "On this level" })
      .getByRole("listitem")
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Where a thing is from the player, and its health, as the list under the map words them. */
  async read(name: string) {
    const text = await this.thing(name).first().innerText();
    const steps = (way: string) => Number(new RegExp(`(\\d+) ${way}`).exec(text)?.[1] ?? 0);
    const [dx, dy] = [steps("east") - steps("west"), steps("south") - steps("north")];
    return { dx, dy, distance: Math.max(Math.abs(dx), Math.abs(dy)), health: /\d+\/\d+/.exec(text)?.[0] };
  }

  async turn() {
    return Number((await this.preview.getByText(/^Turn \d+$/).innerText()).slice("Turn ".length));
  }

  async press(key: string) {
    await this.preview.getByRole("group", { name: "Game" }).press(key);
  }

  /** One move towards a thing, which is a blow if it is next to the player. */
  async moveTowards(name: string) {
    const [{ dx, dy }, turn] = [await this.read(name), await this.turn()];
    await this.press(["yku", "h.l", "bjn"][Math.sign(dy) + 1][Math.sign(dx) + 1]);
    await expect.poll(() => this.turn()).toBeGreaterThan(turn);
  }

  async wound(name: string) {
    const { health } = await this.read(name);
    while ((await this.read(name)).health === health) await this.moveTowards(name);
  }

  /** The first turns may be over already, so it is made to run before it is paused. */
  async pause() {
    await this.button("Step one turn").click();
    await this.button("Run").click();
    await this.button("Pause").click();
  }

  /** Selects the first place where `text` stands, with the editor's own search. */
  async select(text: string) {
    await this.page.getByRole("textbox", { name: /^Code of/ }).focus();
    await this.page.keyboard.press("ControlOrMeta+Home");
    await this.page.keyboard.press("ControlOrMeta+f");
    await this.page.getByRole("textbox", { name: "Find", exact: true }).fill(text);
    await expect(this.page.locator(".find-widget .matchesCount")).toHaveText(/^1 of/);
    // Escape would close a hint that came late, and leave the search open.
    const close = this.page.locator(".find-widget.visible").getByRole("button", { name: /^Close/ });
    // The search slides in, so a click can begin on the button and end beside it.
    await expect(async () => {
      if (await close.isVisible()) await close.click({ timeout: 5000 });
      await expect(this.page.getByRole("textbox", { name: /^Code of/ })).toBeFocused({ timeout: 5000 });
    }).toPass({ timeout: 30_000 });
  }

  async replace(text: string, replacement: string) {
    await this.select(text);
    await (replacement === "" ? this.page.keyboard.press("Delete") : this.paste(replacement));
  }

  async append(text: string) {
    await this.page.getByRole("textbox", { name: /^Code of/ }).focus();
    await this.page.keyboard.press("ControlOrMeta+End");
    await this.paste(text);
  }

  /** Unlike typing, this closes no quote or bracket for us. */
  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async drop(files: Record<string, string | Uint8Array>) {
    const contents = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]] as const);
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of all) transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    }, contents);
    await this.page.getByRole("region", { name: "Editor" }).dispatchEvent("drop", { dataTransfer });
  }

  async choose(item: string) {
    await this.button("Drafts").click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  shoot(name: string) {
    return shoot(this.page, name);
  }
}

export const test = base.extend<{ workshop: Workshop }>({
  workshop: ({ page, context }, use) => withoutErrors(context, () => use(new Workshop(page))),
});
