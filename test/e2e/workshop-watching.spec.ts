import { expect, type Locator } from "@playwright/test";
import { Bestiary } from "../support/bestiary.ts";
import { expectAccessible } from "../support/browser.ts";
import { BUGGY_THIEF } from "../support/thief.ts";
import { test } from "../support/workshop.ts";

test("a thief's bug is found with Why? and the debugger, mended on the timeline, and kept as a test", async ({
  workshop,
  page,
}) => {
  const tab = (name: string) => page.getByRole("tab", { name }).click();
  const why = page.getByRole("tabpanel", { name: "Watch: Why?" });
  const tool = (name: string) => page.getByRole("tabpanel", { name, exact: true });
  const [timeline, slider] = [
    page.getByRole("group", { name: "Timeline" }),
    page.getByRole("slider", { name: "Turn" }),
  ];
  const picture = () => workshop.preview.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const isAccessible = () => expectAccessible(page, ".preview-pane, .tools-pane");
  const enter = async (lua: string) => {
    await page.getByRole("textbox", { name: "Lua", exact: true }).fill(lua);
    await page.keyboard.press("Enter");
  };

  await workshop.open();
  await page.getByRole("textbox", { name: /^Code of/ }).focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await workshop.paste(BUGGY_THIEF);
  await expect(workshop.thing("Thief")).toBeVisible();

  await test.step("paint a stage", async () => {
    await workshop.button("New stage").click();
    await page.getByRole("textbox", { name: "Name" }).fill("heist");
    await workshop.button("Create").click();
    const canvas = page.getByRole("application", { name: "Stage" });
    const place = async (brush: string, what: string, ...keys: string[]) => {
      await page.getByRole("radio", { name: brush }).check();
      if (what !== "") await page.getByLabel("What to place").selectOption(what);
      for (const key of [...keys, "Space"]) await canvas.press(key);
    };
    await place("Monster", "starter:thief", "ArrowLeft", "ArrowDown");
    await place("Corpse", "base:kobold", "ArrowDown", "ArrowDown");
    await place("Item", "base:gold", "ArrowRight");
    await place("Wall", "", "ArrowRight");
    await expect(page.getByRole("status", { name: "Cell" })).toContainText(/11, 8.*wall/is);
    await workshop.button("Undo the stroke").click();
    await canvas.focus();
    await expect(page.getByRole("status", { name: "Cell" })).toContainText(/floor/i);
    await page.getByLabel("Health of Thief at 9, 6").fill("4");
    // This draws the painter again, as a reload of the game does.
    await page.getByRole("radio", { name: "Floor" }).dispatchEvent("click");
    await expect(page.getByRole("radio", { name: "Floor" })).toBeChecked();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("list", { name: "On this stage" }).getByRole("listitem")).toHaveCount(4);
    await workshop.shoot("20-stage");
    await isAccessible();
    await page.getByLabel("Level", { exact: true }).focus();
    await workshop.button("Play it").click();
    await expect(workshop.thing("Thief")).toContainText("4/9");
    await expect(workshop.thing("Kobold corpse")).toBeVisible();
    await expect(workshop.file("heist.json")).toBeVisible();
    await page.getByLabel("Speed").selectOption("Fastest");
    await expect(workshop.messages).toContainText("snatches");
    await expect.poll(() => workshop.turn()).toBe(16);
  });

  await test.step("ask why, on any turn", async () => {
    await workshop.thing("Thief").click();
    await expect(why.getByRole("listitem")).toHaveText([
      /steal passed/,
      /abscond passed.*init.lua:18/,
      /stalk was refused/,
    ]);
    await slider.fill("2");
    await expect(why).toContainText("starter:stalk chose move_towards");
    for (const name of ["Sight", "Paths", "Targets", "Awake"]) {
      const before = await picture();
      await page.getByRole("checkbox", { name }).check();
      await expect.poll(picture, name).not.toBe(before);
    }
    await workshop.shoot("21-why");
    await isAccessible();
    await slider.fill("9");
    await expect(why).toContainText("was refused");
  });

  await test.step("inspect, and ask the console", async () => {
    await tab("Inspect");
    await expect(page.getByRole("tabpanel", { name: "Watch: Inspect" })).toContainText("robbed = true");
    await tab("Console");
    await enter("#self:contents(), world.turn + 100");
    await expect(tool("Console")).toContainText(/1\s*109/);
    await enter("self.helth");
    await expect(tool("Console")).toContainText('has no "helth"');
    await workshop.shoot("22-console");
    await isAccessible();
    await tab("Why?");
  });

  await test.step("step into, over, back and out", async () => {
    const status = tool("Debugger").getByRole("status");
    const variables = tool("Debugger").getByRole("group", { name: "Variables" });
    await workshop.button("Debug starter:abscond").click();
    await expect(status).toHaveText("Stopped on line 18");
    await page.keyboard.press("F11");
    await expect(page.getByRole("list", { name: "Call stack" }).getByRole("listitem")).toHaveText([
      /has_loot/,
      /abscond think/,
    ]);
    await workshop.button("Step over (F10)").click();
    await expect(variables).toContainText("found nil");
    await workshop.shoot("23-debugger");
    await isAccessible();
    await workshop.button("Step back (Shift+F10)").click();
    await expect(status).toHaveText("Stopped on line 13");
    await expect(variables).not.toContainText("found");
    await workshop.button("Step out (Shift+F11)").click();
    await expect(status).toContainText("Stopped on line 18, returning nothing");
    await expect(variables).toContainText("has_loot function");
  });

  await test.step("go back to a breakpoint with a condition", async () => {
    await workshop.select("memory.loot = self:give");
    await page.keyboard.press("F9");
    const dot = page.locator(".breakpoint");
    const { x, y, width, height } = (await dot.boundingBox())!;
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(dot).toHaveCount(0);
    await page.mouse.click(x + width / 2, y - height / 2);
    await page.getByLabel("Condition of starter/init.lua:4").fill("world.turn == 1");
    await page.keyboard.press("Enter");
    await workshop.button(/^Back to the last breakpoint/).click();
    await expect(workshop.preview).toContainText("Within turn 2");
    await workshop.button("Remove starter/init.lua:4").click();
    await workshop.select("-- 1. A mind");
    await page.keyboard.press("F9");
    await workshop.button("Remove starter/init.lua:27").click();
  });

  await test.step("pin, edit, and see where the replay parts", async () => {
    await slider.fill("1");
    await expect(timeline).toContainText("1 / 16");
    await workshop.button(/^Pin this turn/).click();
    await slider.fill("16");
    await expect(timeline).toContainText("16 / 16");
    await tab("Level");
    await workshop.replace("self.data.loot", "self.data.robbed");
    await expect(timeline).toContainText("First differs on turn 6");
    expect(await workshop.read("Thief")).toMatchObject({ distance: 12 });
    await workshop.shoot("24-replay");
  });

  await test.step("profile, and keep it as a test", async () => {
    await tab("Profile");
    await expect(page.getByRole("table", { name: "By hook" })).toContainText("starter:abscond think");
    await expect(page.getByRole("table", { name: "By mod" })).toContainText("starter");
    await workshop.shoot("25-profile");
    await isAccessible();
    await workshop.button("Save these turns as a test").click();
    await expect(workshop.code).toContainText("scenario(");
    await expect(tool("Tests")).toContainText("on the stage heist, up to turn 16");
    await expect(tool("Tests")).toContainText("3 passed, 0 failed");
    await workshop.shoot("26-test");
  });
});

test("a breakpoint keeps to its line through typing and through a form's edit", async ({ workshop, page }) => {
  const bestiary = new Bestiary(page);
  // Monaco may be drawing the part anew, and then the poll tries again.
  const top = async (part: Locator) => Math.round((await part.boundingBox())?.y ?? NaN);
  const expectOnItsLine = () =>
    expect.poll(async () => (await top(page.locator(".breakpoint"))) - (await top(line))).toBe(0);
  const line = workshop.code.locator(".view-line", { hasText: "eater:heal" });
  await workshop.open();
  await workshop.select("eater:heal");
  await page.keyboard.press("F9");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await expectOnItsLine();
  await bestiary.show();
  await bestiary.choose("starter:moth");
  await bestiary.control("Speed").fill("12");
  await bestiary.show("Code");
  await expect(workshop.code).toContainText("speed = 12");
  await expectOnItsLine();
});
