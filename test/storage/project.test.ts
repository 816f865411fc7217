import { beforeEach, expect, test } from "vitest";
import { createPlayProject } from "../../editor/project/play-project.ts";
import { createProject } from "../../editor/project/project.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { openBrowserStorage } from "../released/browser-storage.ts";
import { visit } from "../released/visit.ts";
import { mod } from "../support/mods.ts";

beforeEach(() => void openBrowserStorage());

test("an exported game's project shares nothing with the app's, and reads no drafts", async () => {
  const app = await visit();
  const exported = createPlayProject("tallow/game/ember");
  app.drafts.change("k", mod("ash", {}).files, "ash");
  await app.library.changeInstalled(new Map([["ember", mod("ember", {})]]));
  await app.profiles.change((old) => ({ ...old, active: "mine" }));

  for (const { library, profiles } of [app, exported]) await Promise.all([library.refresh([]), profiles.refresh()]);
  expect(app.library.mods.value.map(({ id }) => id)).toEqual(["ember", "ash"]);
  expect(exported.library.mods.value).toEqual([]);
  expect([app, exported].map(({ profiles }) => profiles.current.value.active)).toEqual(["mine", "default"]);
});

test("a breakpoint follows an edit that is made with no view open", async () => {
  const play = await visit();
  const { actions, breakpoints, drafts } = createProject(play, play.drafts, []);
  const type = (text: string) => actions.edit("k", new Map([["init.lua", encodeText(text)]]), "ember");
  type("print(1)\n");
  breakpoints.toggle({ mod: "ember", file: "init.lua", line: 1 });
  type("-- First.\nprint(1)\n");
  expect(breakpoints.all.value).toEqual([{ mod: "ember", file: "init.lua", line: 2 }]);
  await drafts.settled();
});
