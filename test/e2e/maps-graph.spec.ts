import { expect } from "@playwright/test";
import { test } from "../support/maps.ts";

test("a level with a graph shows it, in its steps too, until it is switched off", async ({ maps, page }) => {
  const graph = maps.button(/^Graph/);
  await maps.open("?recipe=base:crypt&seed=1");
  await expect(graph).toHaveCount(0);

  await maps.open("?recipe=base:counting_house&seed=1");
  await expect(graph).toHaveAttribute("aria-pressed", "true");
  await maps.shoot("graph-1-shown");
  await maps.isAccessible();
  const shown = await maps.picture();
  await graph.click();
  expect(await maps.picture()).not.toBe(shown);
  await maps.shoot("graph-2-off");
  await graph.click();
  expect(await maps.picture()).toBe(shown);

  await maps.button("Steps").click();
  const [slider, steps] = [page.getByRole("slider", { name: "Step" }), page.getByRole("group", { name: "Generation" })];
  await slider.fill("0");
  await expect(steps).toContainText("cycles: cycle 1");
  const first = await maps.picture();
  await slider.fill("1");
  await expect(steps).toContainText("cycles: cycle 2");
  // Nothing is carved yet, so only the graph can differ.
  expect(await maps.picture()).not.toBe(first);
  await maps.shoot("graph-3-step");
  await maps.button("Steps").click();

  await maps.text.fill("layoutstyle cyclic\nxsize 91\nysize 51\nsymmetry 2\nexpand2x yes\nroom_size 4\n");
  await maps.field("patterns").fill("key_loop plunge");
  await expect(maps.text).toHaveValue(/patterns key_loop plunge/);
  await expect(maps.map).toHaveAccessibleName("Map of seed 1, 91 by 51");
  await expect(maps.problems).toHaveCount(0);
  await maps.shoot("graph-4-mirrored");
});
