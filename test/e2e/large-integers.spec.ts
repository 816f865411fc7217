import { expect } from "@playwright/test";
import { Bestiary } from "../support/bestiary.ts";
import { test } from "../support/workshop.ts";

const MAX = "9223372036854775807";
const ODD = "9007199254740993";

const MISER = `
declare.field("monster", "hoard", { type = "integer", default = ${ODD}, max = math.maxinteger })
define.behaviour("count", { think = function(self, _, memory)
  local coins = self.hoard
  memory.coins = coins
end })
define.monster("miser", { name = "Miser", glyph = "m", max_hp = math.maxinteger, behaviours = { "count" } })
define.panel("vault", { order = math.mininteger, draw = function() return {
  { type = "bar", label = "Coins", value = ${ODD}, max = math.maxinteger },
  { type = "chart", label = "Takings", series = { { label = "Today", values = { 1, ${ODD} } } } },
} end })
`;

test("the preview, the inspector, the console, the debugger and a form show all 64 bits", async ({
  workshop,
  page,
}) => {
  const tab = (name: string) => page.getByRole("tab", { name }).click();
  const tool = (name: string) => page.getByRole("tabpanel", { name, exact: true });
  await workshop.open();
  await page.getByRole("textbox", { name: /^Code of/ }).focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await workshop.paste(MISER);
  await expect(workshop.thing("Miser")).toContainText(`${MAX}/${MAX}`);
  await expect(workshop.preview).toContainText(`Coins ${ODD} / ${MAX}`);
  await workshop.pause();
  await workshop.button("Step one turn").click();
  await workshop.thing("Miser").click();

  await tab("Inspect");
  await expect(tool("Watch: Inspect")).toContainText(`coins = ${ODD}`);
  await tab("Console");
  await page.getByRole("textbox", { name: "Lua", exact: true }).fill("self.hoard + 2, math.mininteger, 2^53");
  await page.keyboard.press("Enter");
  await expect(tool("Console")).toContainText(/9007199254740995.*-9223372036854775808.*9\.007199254741e\+15/s);
  await workshop.shoot("40-large-console");

  await tab("Why?");
  await workshop.button("Debug starter:count").click();
  await workshop.button("Step over (F10)").click();
  await expect(tool("Debugger").getByRole("group", { name: "Variables" })).toContainText(`coins ${ODD}`);
  await workshop.shoot("41-large-debugger");

  const bestiary = new Bestiary(page);
  await bestiary.show();
  await bestiary.choose("starter:miser");
  await expect(bestiary.control("Hoard")).toHaveValue(ODD);
  await bestiary.control("Hoard").fill("9223372036854775805");
  await workshop.shoot("42-large-form");
  await bestiary.show("Code");
  await expect(workshop.code).toContainText("hoard = 9223372036854775805");
});
