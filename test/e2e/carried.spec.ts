import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dist } from "../../scripts/paths.ts";
import { readSaveFile } from "../../src/formats/save/save-file.ts";
import { codeInLink } from "../../src/formats/share/share-link.ts";
import { FILE_LIMITS, readShare } from "../../src/formats/share/share.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { dropPaths, shoot } from "../support/browser.ts";
import { type Files, modFiles, test, zip } from "../support/play.ts";

const pathsOfMoss = (mods: readonly ModSource[]) => [...mods.find(({ files }) => files.has("lore.txt"))!.files.keys()];

function pathsInCode(code: string) {
  const read = readShare(code, FILE_LIMITS);
  return "share" in read ? pathsOfMoss(read.share.mods) : read;
}

const pathsInPage = (page: Buffer) => pathsInCode(/id="game" type="text\/plain">(\d[^<]+)/.exec(String(page))![1]);

function writeFolder(folder: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

test("a zip's private files go into no link, zip, page or save, and Share says so", async ({ page, player }) => {
  const carried = ["README.md", "init.lua", "lore.txt", "mod.json"];
  const others = ["secrets.env", "init.lua.bak", "conflicts/1/init.lua", "old.tallow", "README.md", "lore.txt"];
  const notes = Array.from({ length: 8 }, (_, index) => `notes/${index}.md`);
  const extra = Object.fromEntries([...others, ...notes].map((path) => [path, "-- text"]));
  await player.install({ ...modFiles("moss", "", { files: ["lore.txt", "CHANGES.md"] }), ...extra });

  await player.button("Share").click();
  const left = page.getByRole("group", { name: "Left out" });
  await expect(left).toContainText(
    /notes\/ \(8 files\).*secrets.env.*under "files".*"CHANGES.md" in "files" matches no/,
  );
  await shoot(page, "share-left-out");
  await player.isAccessible();
  expect(pathsInCode(codeInLink(await page.getByRole("textbox", { name: "Link" }).inputValue()))).toEqual(carried);
  expect(pathsInPage(await player.download(player.button("Export game")))).toEqual(carried);
  await player.press("Escape");
  expect(Object.keys(unzipSync(await player.download(player.button("Export"))))).toEqual(carried);
  await expect(page.getByRole("region", { name: "Notices" })).toContainText(/Left out .*secrets.env.*under "files"/);

  await player.start();
  await player.openSaves();
  const read = readSaveFile(new Uint8Array(await player.download(player.button("Export this game"))));
  expect("save" in read && pathsOfMoss(read.save.mods)).toEqual(carried);
});

test("a name that Windows forbids makes no zip", async ({ page, player }) => {
  await page.goto("./#/mods");
  await player.pick("Add a zip", "moss.zip", zip({ ...modFiles("moss", ""), "aux.lua": "return 1" }));
  await expect(page.getByRole("heading", { name: "moss" })).toBeVisible();
  await player.button("Export").click();
  await expect(player.alert).toContainText('Nothing was exported: in moss, Windows forbids the path "aux.lua"');
  await player.button("Share").click();
  await expect(player.button("Download zip")).toBeDisabled();
  await expect(player.dialog).toContainText("Windows forbids");
});

test("a working folder gives the same files dropped, picked and exported by the command", async ({
  page,
  player,
}, info) => {
  const folder = info.outputPath("moss");
  const large = ["moss.html", "out/moss.zip", "notes/film.mp4"];
  writeFolder(folder, {
    ...modFiles("moss", 'require("gen.deep.table")', { files: ["lore.txt"] }),
    ...Object.fromEntries(
      [...large, "lore.txt", "own/secrets.lua", "gen/deep/table.lua", "gen/spare.lua"].map((path) => [
        path,
        "return 1",
      ]),
    ),
    ".gitignore": "gen/",
    "own/.gitignore": "secrets.lua",
  });
  for (const path of large) truncateSync(join(folder, path), 70e6);
  const carried = ["gen/deep/table.lua", "init.lua", "lore.txt", "mod.json"];
  const pick = async () => {
    const chooser = page.waitForEvent("filechooser");
    await player.button("Add a folder").click();
    await (await chooser).setFiles(folder);
  };

  await page.goto("./#/mods");
  await expect(player.button("Add a folder")).toBeVisible();
  for (const add of [() => dropPaths(page, folder), pick]) {
    await add();
    await expect(page.getByRole("heading", { name: "moss" })).toBeVisible();
    await expect(player.alert).toContainText("gen/deep/table.lua is ignored by .gitignore, but the mod loads it");
    await expect(page.getByRole("region", { name: "Notices" })).toContainText("Left out notes/film.mp4");
    expect(Object.keys(unzipSync(await player.download(player.button("Export"))))).toEqual(carried);
    await player.button("Remove").click();
    await expect(page.getByLabel("Enable moss")).toBeHidden();
    await page.reload();
  }

  const out = join(folder, "out/game.html");
  execFileSync(process.execPath, [join(dist, "cli/tallow.js"), "export", folder, "--out", out]);
  expect(pathsInPage(readFileSync(out))).toEqual(carried);
});
