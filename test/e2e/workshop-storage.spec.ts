import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { test, Workshop } from "../support/workshop.ts";

async function downloadedInit({ page }: Workshop) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download drafts" }).click();
  return strFromU8(unzipSync(await readFile(await (await download).path()))["init.lua"]);
}

test("a tab that is closed before IndexedDB has its last keystroke loses nothing", async ({ workshop, context }) => {
  await workshop.open();
  // A transaction that never ends holds up every write behind it, as a slow disk would.
  await workshop.page.evaluate(async () => {
    const request = indexedDB.open("tallow");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const store = request.result.transaction("entries", "readwrite").objectStore("entries");
    const hold = () => store.get("").addEventListener("success", hold);
    hold();
  });
  await workshop.replace("A whole mod", "My last words");
  await expect(workshop.page.getByRole("banner")).toContainText("saving");
  await workshop.page.close();

  const next = new Workshop(await context.newPage());
  await next.open();
  await expect(next.code).toContainText("My last words");
});

test("with storage blocked the Workshop says so, still runs, and offers a download", async ({ workshop, page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await workshop.open();
  await expect(page.getByRole("alert").filter({ hasText: "blocking" })).toBeVisible();
  await workshop.replace('"Candle Moth",', '"Lamp Moth",');
  await expect(workshop.thing("Lamp Moth")).toBeVisible();
  expect(await downloadedInit(workshop)).toContain("Lamp Moth");
  await workshop.shoot("15-storage-blocked");
});

test("a full disk is reported, and the edit is stored once there is room", async ({
  workshop,
  page,
  context,
  baseURL,
}) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(baseURL ?? "").origin;
  await page.goto("./#/nowhere");
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await workshop.open();
  await workshop.replace("Candle Moth", "Too much");
  await expect(workshop.thing("Too much")).toBeVisible();
  await expect(page.getByRole("alert").filter({ hasText: "no room" })).toBeVisible();
  expect(await downloadedInit(workshop)).toContain("Too much");

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await workshop.button("Try again").click();
  await expect(page.getByRole("banner")).toContainText("· saved");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(workshop.code).toContainText("Too much");
});

test("two tabs follow each other, and keep both versions when they clash", async ({ workshop, context }) => {
  await workshop.open();
  const other = new Workshop(await context.newPage());
  await other.open();
  await other.replace("A whole mod", "From the second tab");
  await expect(workshop.code).toContainText("From the second tab");

  // The first tab now hears nothing, as if the two were typing in the same instant.
  await other.page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  await other.replace("From the second tab", "Second thoughts");
  await expect(other.page.getByRole("banner")).toContainText("· saved");
  await workshop.replace("From the second tab", "First thoughts");
  for (const tab of [workshop, other]) {
    await expect(tab.notices).toContainText("Both versions are kept");
    await expect(tab.code).toContainText("First thoughts");
  }
  await workshop.file("init.lua").first().click();
  await expect(workshop.code).toContainText("Second thoughts");
  await workshop.shoot("16-two-tabs");
});
