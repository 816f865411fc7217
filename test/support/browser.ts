import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, expect, type Page } from "@playwright/test";

/** With `TALLOW_SHOTS` set to a folder, leaves a picture of this step there. */
export async function shoot(page: Page, name: string) {
  const folder = process.env.TALLOW_SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, animations: "disabled" });
}

/** Fails on an error in any tab's console, which is where a breach of the CSP shows. */
export async function withoutErrors(context: BrowserContext, run: () => Promise<void>) {
  const errors: string[] = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack ?? error.error().message));
  await run();
  expect(errors).toEqual([]);
}

/** Fails on whatever axe finds in the page, or in the part that a selector names. */
export async function expectAccessible(page: Page, within?: string) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Drops files or folders. A script cannot make a drop that holds a folder, so this has the browser do it. */
export async function dropPaths(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  }
}
