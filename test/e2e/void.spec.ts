import { expect, type Page } from "@playwright/test";
import { shoot } from "../support/browser.ts";
import { type Player, test } from "../support/play.ts";

test.use({ actionTimeout: 20_000 });

async function begin(player: Player, options: Record<string, string>) {
  if (player.page.url() === "about:blank") await player.start();
  const address = player.page.url();
  await player.button("New game").click();
  await player.dialog.getByRole("radio", { name: /^Void/ }).check();
  for (const [label, option] of Object.entries(options))
    await player.dialog.getByRole("combobox", { name: new RegExp(`^${label}`) }).selectOption({ label: option });
  await player.dialog.getByLabel("Seed").fill("1");
  await player.button("Start").click();
  await player.page.waitForURL((url) => url.href !== address);
  await player.button("Begin").click();
}

const guide = (page: Page) => page.getByRole("group", { name: "Guide" });
const turnOf = async (page: Page) => Number(/\d+/.exec(await page.getByText(/^Turn \d+$/).innerText())?.[0]);

/** Explores, starts research and builds, which is all that there is to do on the first turn. */
async function giveFirstOrders({ page }: Player) {
  await guide(page).getByRole("button", { name: "Send it to explore" }).click();
  await guide(page).getByRole("button", { name: "Choose research" }).click();
  await page.getByRole("button", { name: /Mixing metals/ }).click();
  await guide(page).getByRole("button", { name: "Build: Colony Ship" }).click();
  await expect(guide(page)).toContainText(/can wait|is free/);
}

test("Void is played in turns, from the first screen to a colony", async ({ page, player }) => {
  await begin(player, {});
  const map = page.getByRole("group", { name: "Star map" });

  await test.step("an order that cannot be given says why", async () => {
    await page.getByRole("button", { name: /^Colony Ship \d+/ }).click();
    await expect(page.getByRole("button", { name: /^Settle/ })).toContainText("You know of no free world");
    await player.isAccessible();
  });

  await test.step("the map zooms and pans, and a drag chooses no star", async () => {
    const star = map.locator('[aria-current="false"]').first();
    const centre = async () => {
      const { x = 0, y = 0, width = 0, height = 0 } = (await star.boundingBox()) ?? {};
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const first = await centre();
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    await page.mouse.move(first.x - 40, first.y + 30, { steps: 4 });
    await page.mouse.up();
    await expect.poll(centre).toEqual({ x: first.x - 40, y: first.y + 30 });
    await expect(star).toHaveAttribute("aria-current", "false");
    await map.press("ArrowLeft");
    await expect.poll(centre).toEqual({ x: first.x + 20, y: first.y + 30 });
    await player.button("Show all").click();
    await expect.poll(centre).toEqual(first);
    await player.button("Zoom in").click();
    await expect.poll(centre).not.toEqual(first);
    await player.button("Show all").click();
  });

  await test.step("the guide leads to a colony", async () => {
    await giveFirstOrders(player);
    const settle = guide(page).getByRole("button", { name: /^Settle/ });
    for (let turn = 1; turn < 10 && !(await settle.isVisible()); turn++) {
      await player.press("Enter");
      await player.isOnTurn(turn);
    }
    await settle.click();
    await guide(page).getByRole("button", { name: "Wait for news" }).click();
    await expect(player.log).toContainText("You have settled");
    await expect(page.getByText(/^2 \/ \d+$/)).toBeVisible();
  });

  await test.step("the screens show research, population and a board", async () => {
    await player.press("r");
    await expect(page.getByRole("region", { name: "Research" })).toContainText(/Research: Mixing metals, \d+%/);
    await player.press("Escape", "e");
    await expect(page.getByRole("figure")).toContainText(/The Amber League: [\d,]+/);
    await player.press("Escape", "a");
    await page.getByRole("button", { name: /Found an alliance/ }).click();
    await page.getByRole("textbox", { name: "What is its name?" }).fill("<b>Friends</b>");
    await player.button("OK").click();
    await page.getByRole("button", { name: /Public A board/ }).click();
    await expect(page.getByRole("region", { name: "Alliances" })).toContainText("Founded <b>Friends</b>.");
    await player.isAccessible();
    await player.press("Escape");
  });

  await test.step("on a phone, choosing a star and then an object leads to its orders", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await player.button("Galaxy").click();
    await map.locator('[aria-current="true"]').click();
    await expect(map).toBeHidden();
    await page.getByRole("button", { name: /^Shipyard 5/ }).click();
    await expect(page.getByRole("button", { name: /^Build Makes/ })).toBeInViewport();
    await player.isAccessible();
  });
});

test("Void is played in real time, which pauses, and holds while an option is chosen", async ({ page, player }) => {
  await begin(player, { Clock: "Real time" });
  await player.button("Pause").click();
  await expect(player.button("Pause")).toHaveAttribute("aria-pressed", "true");
  const paused = await turnOf(page);
  await giveFirstOrders(player);
  await player.isOnTurn(paused);

  await player.button("8×").click();
  await guide(page)
    .getByRole("button", { name: /^Settle/ })
    .click();
  await expect(player.log).toContainText("You have settled");

  await page.getByRole("button", { name: /^Laboratory \d+/ }).click();
  await page.getByRole("button", { name: /^Research Works/ }).click();
  await expect(page.getByText("Paused while you choose")).toBeVisible();
  // A tick that was already on its way lands during the first scan, and the second lasts for several more.
  await player.isAccessible();
  const held = await turnOf(page);
  await player.isAccessible();
  await player.isOnTurn(held);
  await player.press("Escape");
  await expect.poll(() => turnOf(page)).toBeGreaterThan(held);
});

test("a game of two people opens behind the hand-over screen, however it is opened", async ({ page, player }) => {
  await begin(player, { Clock: "Sequential turns", Players: "2", "People at this screen": "2" });
  const status = page.getByRole("group", { name: "Status" });
  await player.button("End turn").click();
  await player.button("Take the seat").click();
  await expect(status).toContainText("The Tide Concord");
  // A seat's view could come and go between two looks of a locator.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".game-side")?.textContent) document.documentElement.dataset.shown = "";
    }).observe(document, { childList: true, subtree: true });
  });
  const isHandedOver = async () => {
    await expect(page.getByRole("heading", { name: "The Tide Concord, it is your turn" })).toBeVisible();
    await expect(page.locator("html")).not.toHaveAttribute("data-shown");
    await shoot(page, "hand-over");
    await player.button("Take the seat").click();
    await expect(status).toContainText("The Tide Concord");
  };
  const forget = () => page.evaluate(() => delete document.documentElement.dataset.shown);

  await page.reload();
  await isHandedOver();

  await page.getByRole("link", { name: "Mods" }).click();
  await expect(status).toBeHidden();
  await forget();
  await page.getByRole("link", { name: "Play" }).click();
  await isHandedOver();

  await player.openSaves();
  const file = await player.download(player.button("Export this game"));
  await forget();
  await player.pick("Import…", "void.tallow", file);
  await isHandedOver();
});

test("a double click on End turn ends one turn of one person", async ({ page, player }) => {
  await begin(player, { Players: "2", "People at this screen": "2" });
  await player.button("End turn").dblclick();
  await player.button("Take the seat").click();
  await player.button("End turn").dblclick();
  await player.isOnTurn(1);
  // A screen opens only after every click before it has been played.
  await player.press("r");
  await expect(player.button("Close (Escape)")).toBeVisible();
  await expect(page.getByLabel("Seat")).not.toContainText("waiting");
});

test("the hand-over screen stays while time passes, and each person can take their own seat", async ({
  page,
  player,
}) => {
  await begin(player, { Clock: "Real time", Players: "2", "People at this screen": "2" });
  await player.button("8×").click();
  await expect(player.button("8×")).toHaveAttribute("aria-pressed", "true");
  // The bar has two rows on a phone, and the hand-over screen must cover neither.
  await page.setViewportSize({ width: 390, height: 844 });
  await page.reload();
  const savedTurn = async () => {
    await player.openSaves();
    const row = await player.row("Games", "Playing now").innerText();
    await player.press("Escape");
    return Number(/turn (\d+)/.exec(row)?.[1]);
  };
  await expect(player.button("Take the seat")).toBeVisible();
  const first = await savedTurn();
  await expect.poll(savedTurn).toBeGreaterThan(first);
  await player.isAccessible();
  await player.button("I am The Tide Concord").click();
  await expect(page.getByRole("group", { name: "Status" })).toContainText("The Tide Concord");
});

test("two people share a screen, and catch up on a tick clock after a night away", async ({ page, player }) => {
  await begin(player, { Clock: "Sequential turns", Players: "2", "People at this screen": "2" });
  const status = page.getByRole("group", { name: "Status" });
  await expect(status).toContainText("The Amber League");
  await player.button("End turn").click();
  await expect(page.getByRole("heading", { name: "The Tide Concord, it is your turn" })).toBeVisible();
  await player.button("Take the seat").click();
  await expect(status).toContainText("The Tide Concord");
  await expect(page.getByRole("button", { name: /^Shipyard 5 / })).toBeHidden();

  await begin(player, { Clock: "Slow tick", Players: "2", "People at this screen": "1" });
  await expect(page.getByText(/Next in \d+ min/)).toBeVisible();
  await player.openSaves();
  await page.clock.setFixedTime(Date.now() + 60.5 * 3_600_000);
  // The bar can come and go between two looks of a locator.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const label = document.querySelector("progress")?.closest("label");
      if (label) sessionStorage.setItem("progress", label.innerText);
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await player.isOnTurn(60);
  expect(await page.evaluate(() => sessionStorage.getItem("progress"))).toMatch(/Catching up\s+\d+ turns to go/);
});
