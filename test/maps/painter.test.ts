import { signal } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Ink, paint, readDrawing, resize, setVaultKey } from "../../editor/views/maps/vault/drawing.ts";
import { follow, historyOf, record, redo, undo } from "../../editor/painter/history.ts";
import { Painter, type Tool } from "../../editor/painter/painter.ts";
import { Legend } from "../../editor/views/maps/vault/legend.ts";
import { Looks } from "../../editor/views/maps/vault/looks.ts";
import { pictureOf } from "../../editor/painter/pictures.ts";
import { line, rectangle, region } from "../../editor/painter/shapes.ts";
import { traceLevel } from "../../editor/views/maps/vault/tracing.ts";
import { parseVault } from "../../src/formats/vault/vault.ts";
import type { Point } from "../../src/protocol/command.ts";
import type { GeneratedMap } from "../../src/protocol/maps.ts";
import { mod, world } from "../levels/world.ts";

const WALL: Ink = { entry: { terrain: "wall" }, glyph: "#" };
const FLOOR: Ink = { entry: { terrain: "floor" }, glyph: "." };
const KOBOLD: Ink = { entry: { monster: "base:kobold" }, glyph: "k" };
const RUBBER: Ink = { entry: undefined, glyph: "" };

const at = (x: number, y: number) => ({ x, y });

function read(text: string) {
  const drawing = readDrawing(text);
  if (!drawing) throw new Error(`No drawing in ${text}`);
  return drawing;
}

function painted(text: string, cells: readonly Point[], ink: Ink) {
  return paint(read(text), cells, ink, (terrain) => terrain.includes("wall"));
}

describe("shapes", () => {
  test("a line joins its ends with no diagonal step and no detour", () => {
    const point = fc.record({ x: fc.nat(30), y: fc.nat(30) });
    const apart = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    const property = fc.property(point, point, (from, to) => {
      const cells = line(from, to);
      expect([apart(cells[0], from), apart(cells[cells.length - 1], to)]).toEqual([0, 0]);
      expect(cells.slice(1).map((cell, index) => apart(cell, cells[index]))).toEqual(Array(apart(from, to)).fill(1));
    });
    fc.assert(property, { seed: 1 });
  });

  test("a rectangle is drawn from any corner, hollow or filled", () => {
    const blank = "map\n.....\n.....\n.....\n";
    expect(painted(blank, rectangle(at(3, 2), at(0, 0), false), WALL)).toBe("map\n####.\n#..#.\n####.\n");
    expect(painted(blank, rectangle(at(0, 2), at(3, 0), true), WALL)).toBe("map\n####.\n####.\n####.\n");
    expect(painted(blank, rectangle(at(1, 0), at(1, 2), false), WALL)).toBe("map\n.#...\n.#...\n.#...\n");
  });

  test("a fill does not leak through a diagonal gap", () => {
    const text = "map\n..#.\n.#..\n#...\n";
    expect(painted(text, region(read(text).rows, at(0, 0)), WALL)).toBe("map\n###.\n##..\n#...\n");
  });
});

describe("the text", () => {
  test("a monster gets its glyph in the legend, and keys and comments stay as written", () => {
    expect(painted("# A den.\nDepth: 2-\n\nmap\n...\n", [at(1, 0)], KOBOLD)).toBe(
      "# A den.\nDepth: 2-\n\nk = monster base:kobold\n\nmap\n.k.\n",
    );
  });

  test("a glyph that is taken, or drawn without a meaning, is not given another", () => {
    expect(painted("k = lava\n\nmap\nka.\n", [at(2, 0)], KOBOLD)).toBe(
      "k = lava\nb = monster base:kobold\n\nmap\nkab\n",
    );
  });

  test("an entry goes with its last cell, and one that was never drawn stays", () => {
    const text = "z = lava\n\nmap\n...\n";
    const two = painted(text, [at(0, 0), at(1, 0)], KOBOLD);
    expect(painted(two, [at(0, 0)], FLOOR)).toContain("k = monster");
    expect(painted(two, [at(0, 0), at(1, 0)], FLOOR)).toBe(text);
  });

  test("a thing keeps open ground, and clears a wall", () => {
    const { legend, rows } = parseVault(painted("c = carpet\nmap\nc#c\n", [at(0, 0), at(1, 0)], KOBOLD)).vault;
    expect([legend[rows[0][0]], legend[rows[0][1]]]).toEqual([{ terrain: "carpet", ...KOBOLD.entry }, KOBOLD.entry]);
  });

  test("a one-way way keeps open ground, and a short cut is the vault's own door", () => {
    const way = painted("c = carpet\nD = gate\nmap\nc#c\n", [at(0, 0)], { entry: { one_way: "east" }, glyph: "→" });
    const shortCut = { entry: { terrain: "door", opens_from: "south" }, glyph: "↑" };
    const text = painted(way, [at(1, 0)], shortCut);
    const { legend, rows } = parseVault(text).vault;
    expect([legend[rows[0][0]], legend[rows[0][1]]]).toEqual([
      { terrain: "carpet", one_way: "east" },
      { terrain: "gate", opens_from: "south" },
    ]);
    expect(new Looks([]).picture(read(text)).looks.slice(0, 2)).toMatchObject([
      { glyph: "→", name: "one way, to the east" },
      { glyph: "↑", name: "opens only from the south" },
    ]);
  });

  test("wall is the vault's own wall where it has one", () => {
    expect(painted("# = ice_wall\nmap\n#..\n", [at(1, 0)], WALL)).toBe("# = ice_wall\nmap\n##.\n");
  });

  test("rubbing out the edges does not shrink the canvas", () => {
    const { rows } = read(painted("map\n###\n#.#\n###\n", rectangle(at(0, 0), at(2, 2), false), RUBBER));
    expect(rows.map((row) => row.join(""))).toEqual(["   ", " . ", "   "]);
  });

  test("resizing crops, or adds wall", () => {
    expect(resize(read("k = lava\n\nmap\n..k\n"), 2, 2)).toBe("map\n..\n##\n");
  });

  test("a key is added above the legend, changed in place and removed", () => {
    const text = "name Den\n\nk = lava\n\nmap\nk\n";
    const added = setVaultKey(read(text), "rotate", false);
    expect(added).toBe("name Den\nrotate no\n\nk = lava\n\nmap\nk\n");
    expect(setVaultKey(read(added), "name", "Pit")).toBe(added.replace("Den", "Pit"));
    expect(setVaultKey(read(added), "rotate", undefined)).toBe(text);
  });

  test("a text with no map line, or too large a drawing, cannot be painted", () => {
    expect([readDrawing("###\n"), readDrawing(`map\n${"#".repeat(1001)}`)]).toEqual([undefined, undefined]);
  });

  test("a legend has a character for each of hundreds of meanings, and they read back", () => {
    const legend = new Legend({});
    const entries = Array.from({ length: 300 }, (_, index) => ({ monster: `m${index}` }));
    const characters = entries.map((entry) => legend.characterFor(entry, "m"));
    const text = `${characters.map((character, index) => `${character} = monster m${index}`).join("\n")}\nmap\n.`;
    const { vault, problems } = parseVault(text);
    expect(problems).toEqual([]);
    expect(characters.map((character) => vault.legend[character])).toEqual(entries);
  });
});

/** Paints stars on a file that is nothing but rows of characters. */
function starPainter(tool: Tool, readOnly = false) {
  const file = signal({ id: "a", text: "...\n.#.\n...", readOnly });
  const painter = new Painter<string[][]>({
    file: () => file.value,
    write: (text) => (file.value = { ...file.value, text }),
    read: (text) => text.split("\n").map((row) => row.split("")),
    paint: (rows, cells) =>
      rows
        .map((row, y) => row.map((old, x) => (cells.some((cell) => cell.x === x && cell.y === y) ? "*" : old)).join(""))
        .join("\n"),
    picture: () => pictureOf({ width: 3, height: 3, looks: [], terrain: [] }, []),
    describe: () => [],
    rows: (rows) => rows,
  });
  painter.chooseTool(tool);
  return { painter, file, rows: () => file.value.text.replaceAll("\n", " ") };
}

describe("the painter", () => {
  test.each<[Tool, string]>([
    ["Brush", "*** .#* ..*"],
    ["Place", "... .#. ..*"],
    ["Line", "*.. **. .**"],
    ["Rectangle", "*** *#* ***"],
    ["Filled rectangle", "*** *** ***"],
    ["Fill", "*** *#* ***"],
  ])("%s shows a drag as it goes, and writes it as one change at its end", (tool, expected) => {
    const { painter, rows } = starPainter(tool);
    painter.down(at(0, 0));
    painter.move(at(2, 0));
    painter.move(at(2, 2));
    expect(painter.preview.value?.map((row) => row.join("")).join(" ")).toBe(expected);
    expect(rows()).toBe("... .#. ...");
    painter.up();
    expect(rows()).toBe(expected);
    painter.undo();
    expect(rows()).toBe("... .#. ...");
  });

  test("a line takes two taps, and Escape drops the first", () => {
    const { painter, rows } = starPainter("Line");
    painter.tap(at(2, 2));
    painter.cancel();
    painter.tap(at(0, 0));
    painter.move(at(2, 0));
    painter.tap(at(2, 0));
    expect(rows()).toBe("*** .#. ...");
  });

  test("each file keeps its own history", () => {
    const { painter, file, rows } = starPainter("Place");
    painter.tap(at(0, 0));
    const first = file.value;
    file.value = { ...first, id: "b" };
    expect(painter.history.value.past).toEqual([]);
    file.value = first;
    painter.undo();
    expect(rows()).toBe("... .#. ...");
  });

  test("a read-only file is not written", () => {
    const { painter, rows } = starPainter("Brush", true);
    painter.tap(at(0, 0));
    expect(rows()).toBe("... .#. ...");
  });
});

describe("history", () => {
  test("undo and redo walk the changes, and a new change ends the redo", () => {
    const history = record(record(historyOf("a"), "b"), "c");
    expect(undo(undo(undo(history))).present).toBe("a");
    expect(redo(undo(undo(history))).present).toBe("b");
    expect(redo(record(undo(history), "d")).present).toBe("d");
  });

  test("a change made elsewhere is neither undone nor overwritten by a redo", () => {
    const history = follow(undo(record(record(historyOf("a"), "b"), "c")), "b, and a note");
    expect([undo(history).present, redo(history).present]).toEqual(["b, and a note", "b, and a note"]);
  });

  test("a run of typing is one step, and a stroke that changes nothing is none", () => {
    const history = record(record(record(historyOf("a"), "ab", "typing"), "abc", "typing"), "abc");
    expect(history.past).toEqual(["a"]);
  });
});

test.each(["crypt", "forge", "caverns", "grove"])("a traced level of %s loads as the same level", (recipe) => {
  const { map } = world().lab.generate({ source: { type: "recipe", id: `base:${recipe}` }, seed: "3" });
  if (!map) throw new Error("No level was made.");
  const { lab, report } = world(mod("own", { "vaults/traced.vault": traceLevel(map) }));
  const text = "fixed_map traced\ndungeon_depth 2";
  const traced = lab.generate({ source: { type: "text", text }, seed: "9" });
  expect([...report.problems, ...traced.problems]).toEqual([]);
  // A level that had no exit is given one.
  const facts = ({ rows, planned, locks, secrets }: GeneratedMap) => ({
    rows: rows.map((row) => row.replace(">", ".")),
    things: planned
      .map(
        ({ id, x, y, contents }) => `${x} ${y} ${id} ${contents.map(({ fields }) => Number(fields.count ?? 1)).join()}`,
      )
      .toSorted(),
    locks: locks.map(({ x, y }) => `${x} ${y}`).toSorted(),
    secrets: secrets.map(({ x, y }) => `${x} ${y}`).toSorted(),
  });
  expect(traced.map && facts(traced.map)).toEqual(facts(map));
});

describe("a vault that varies", () => {
  const HEAD = "k = monster base:ogre\n\nsubstitute ? with k or a\nsubstitute a with .\n\nmap\n";

  test("keeps its lines, and an entry that only they use", () => {
    expect(painted(`${HEAD}k?.\n`, [at(0, 0)], FLOOR)).toBe(`${HEAD}.?.\n`);
  });

  test("gives no new meaning to a character that they name", () => {
    expect(parseVault(painted(`${HEAD}k?.\n`, [at(2, 0)], KOBOLD)).vault.rows).toEqual(["k?b"]);
  });

  test("can be painted with a character that has no entry", () => {
    const ink = { entry: read(`${HEAD}k?.\n`).legend["?"], glyph: "" };
    expect(painted(`${HEAD}k?.\n`, [at(2, 0)], ink)).toBe(`${HEAD}k??\n`);
  });
});
