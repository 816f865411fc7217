import { expect } from "@playwright/test";
import { test, yard } from "../support/play.ts";

test("Play starts a game at once, loads no code editor or PNG library, is accessible, and draws nothing while idle", async ({
  page,
  player,
}) => {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto("./#/play");
  await player.isOnTurn(0);
  expect(scripts.length).toBeGreaterThan(2);
  expect(
    (await Promise.all(scripts)).filter((text) =>
      /monaco-editor|wrong PNG signature|unsupported number of channels/.test(text),
    ),
  ).toEqual([]);
  await player.isAccessible();

  const drawn = () =>
    page.evaluate(async () => {
      let count = 0;
      const context = document.querySelector("canvas")!.getContext("2d")!;
      const clear = context.clearRect.bind(context);
      context.clearRect = (...area) => (count++, clear(...area));
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return count;
    });
  await expect.poll(drawn).toBe(0);

  await player.press("?");
  await expect(player.dialog).toContainText("Numpad");
  await player.isAccessible();
  await player.press("l", "Escape");
  await player.isOnTurn(0);
});

test("arrows, vi keys and the numpad move, and a click travels", async ({ page, player }) => {
  await player.startInYard();
  const steps = [
    ["ArrowRight", 7, 6],
    ["Home", 6, 5],
    ["PageDown", 7, 6],
    ["b", 6, 7],
    ["k", 6, 6],
    // Playwright's numpad has Num Lock off, and Shift gives its digits.
    ["Numpad9", 7, 5],
    ["Shift+Numpad1", 6, 6],
  ] as const;
  for (const [key, x, y] of steps) {
    await player.press(key);
    await player.isAt(x, y);
  }
  await player.press("Numpad5");
  await player.isOnTurn(8);

  await player.map.hover(await player.place(0, 0));
  await expect(page.getByRole("tooltip")).toContainText(/\d+\/\d+ health.*6, 6 · here/);
  await player.map.click(await player.place(-3, 1));
  await player.isAt(3, 7);
  await player.isOnTurn(11);
});

test("play, descend, reload the page, and go on from the same turn", async ({ page, player }) => {
  await player.startInYard();
  const words = await page.getByRole("group", { name: "In view" }).textContent();
  const bearing = /stairs down: ([^.]*)/.exec(words ?? "")?.[1] ?? "";
  const steps = (way: string) => Number(new RegExp(`(\\d+) ${way}`).exec(bearing)?.[1] ?? 0);
  const [dx, dy] = [steps("east") - steps("west"), steps("south") - steps("north")];
  await player.map.click(await player.place(dx, dy));
  await player.isAt(6 + dx, 6 + dy);
  await player.press(">", "z");
  const turn = Math.max(Math.abs(dx), Math.abs(dy)) + 2;
  await player.isOnTurn(turn);
  await player.isAt(6, 6);
  await expect(page.getByRole("group", { name: "In view" })).toContainText("Underfoot: stairs up");
  await page.mouse.move(0, 0);
  await expect(page.getByRole("tooltip")).toBeHidden();
  const before = await page.getByRole("group", { name: "Game" }).innerText();

  await page.reload();
  await player.isOnTurn(turn);
  expect(await page.getByRole("group", { name: "Game" }).innerText()).toBe(before);
  await player.press("z");
  await player.isOnTurn(turn + 1);
});

test("a mod's prompts, refusals, errors and endings are shown, and its text stays text", async ({ page, player }) => {
  const markup = "<img src=x><b>bold</b>";
  await player.startInYard(
    yard(`define.command("oops", { label = "Oops", keys = { "O" }, run = function() error("${markup}") end })
    define.command("no", { label = "${markup}", keys = { "N" }, run = function() return "No ${markup}" end })
    define.command("win", { label = "Win", keys = { "W" }, run = function(player) player:win() end })
    define.panel("note", { title = "${markup}", draw = function() return { "${markup}" } end })
    define.command("ask", {
      label = "Ask", keys = { "A" },
      prompts = {
        { type = "choice", text = "Which?", options = function()
          return { { text = "${markup}", value = "one" }, { text = "Second", value = "two" } }
        end },
        { type = "direction", text = "Which way?" },
        { type = "cell", text = "Where?" },
        { type = "confirm", text = "Sure?" },
      },
      run = function(_, which, way, cell)
        message(("%s %d %d %d %d ${markup}"):format(which, way.dx, way.dy, cell.x, cell.y))
      end,
    })`),
  );
  await player.press("A");
  await expect(page.getByRole("group", { name: "Which?" })).toContainText(markup);
  await player.isAccessible();
  await player.press("Escape");
  await expect(page.getByRole("group", { name: "Which?" })).toBeHidden();

  await player.press("A", "b", "y", "l", "l", "Enter", "y");
  await expect(player.log).toContainText(`two -1 -1 8 6 ${markup}`);

  await player.button("A Ask").click();
  await player.button(/bold/, page.getByRole("group", { name: "Which?" })).click();
  await expect(page.getByText("Which way?")).toBeVisible();
  await player.map.click(await player.place(3, 0));
  await expect(page.getByText("Where?")).toBeVisible();
  await player.map.click(await player.place(-2, -1));
  await player.button("Yes").click();
  await expect(player.log).toContainText("one 1 0 4 5");

  await player.press("N");
  await expect(page.getByText(`No ${markup}`)).toBeVisible();
  await player.press("O");
  await page.getByText("1 mod problem").click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText(/yard\/init.lua:1: .*<b>bold/);
  await player.press("W");
  await expect(page.getByRole("heading", { name: "You have won" })).toBeVisible();
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await player.isAccessible();
});

test("a worker that hangs is replaced, and the game goes on from where it was", async ({ page, player }) => {
  await page.clock.install();
  await player.start();
  await player.press(".", ".");
  await player.isOnTurn(2);
  await player.openSaves();
  await player.press("Escape");
  const [worker] = page.workers();
  const stuck = worker.waitForEvent("console");
  void worker
    .evaluate(() => {
      console.log("stuck");
      for (;;);
    })
    .catch(() => {});
  await stuck;
  await player.press(".");
  await page.clock.runFor(30_500);
  await expect(player.alert).toContainText("The simulation stopped answering. It was started again");
  await player.press(".");
  await player.isOnTurn(3);
});

test.describe(() => {
  test.use({ expectedError: "struck down" });

  test("a worker that dies is replaced, until it has died three times in a row", async ({ page, player }) => {
    const kill = () =>
      page
        .workers()
        .at(-1)
        ?.evaluate(() =>
          setTimeout(() => {
            throw new Error("struck down");
          }),
        );
    await player.start();
    await player.press(".", ".");
    await player.isOnTurn(2);
    await kill();
    await expect(player.alert).toContainText(/The simulation crashed.*struck down.*started again/);
    await player.press(".");
    await player.isOnTurn(3);

    await page
      .context()
      .route(/entry-.*\.js/, (route) =>
        route.fulfill({ contentType: "text/javascript", body: "throw new Error('struck down')" }),
      );
    await kill();
    await expect(player.alert).toContainText("It keeps failing");
    await page.context().unrouteAll();
    await player.button("Open the last save").click();
    await expect(player.alert).toBeHidden();
    await player.isOnTurn(3);
    await player.press(".");
    await player.isOnTurn(4);
  });
});
