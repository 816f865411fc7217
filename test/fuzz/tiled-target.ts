import assert from "node:assert/strict";
import { gzipSync, zlibSync } from "fflate";
import { addOnManifest } from "../../src/formats/mod/manifest.ts";
import { readManifest } from "../../src/formats/mod/mod-source.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { convertMap } from "../../src/formats/tiled/convert-map.ts";
import { TiledMistake } from "../../src/formats/tiled/element.ts";
import { Game } from "../../src/formats/tiled/game.ts";
import { OutsideFiles } from "../../src/formats/tiled/outside-files.ts";
import { Pictures } from "../../src/formats/tiled/pictures.ts";
import { readMap } from "../../src/formats/tiled/read-map.ts";
import { statedWalls } from "../../src/formats/tiled/walls.ts";
import { hasErrors } from "../../src/protocol/problem.ts";
import { world } from "../levels/world.ts";
import { lines } from "../support/mods.ts";
import { BASE, BASE_CONTENT } from "../tiled/importing.ts";
import {
  layer,
  objects,
  PICTURE,
  point,
  ring,
  RING,
  RING_BYTES,
  RING_ZSTD,
  ROOM,
  tileset,
  tmj,
  tmx,
} from "../tiled/samples.ts";
import type { Target } from "./fuzzer.ts";
import { mutateBytes, mutateText, pick, type Roll } from "./mutate.ts";

const GAME = new Game(BASE_CONTENT);
const { manifest } = readManifest(BASE);
const FILES = new Map([
  ["set.png", PICTURE],
  ["set.tsx", encodeText(tileset('<tile id="0"><objectgroup><object width="9" height="9"/></objectgroup></tile>', ""))],
  ["door.tx", encodeText('<template><tileset firstgid="1" source="set.tsx"/><object type="door" gid="3"/></template>')],
]);
const MARKS = [
  point(1, 1, 'name="start"'),
  point(5, 3, 'type="exit"'),
  point(2, 2, 'name="kobold"', { hp: "3", name: "Tom", contents: "gold" }),
  point(4, 1, 'name="key"', { unlocks: "a" }),
  point(4, 2, 'name="chest"', { lock: "a" }),
  point(3, 1, 'name="door"', { lock: "a", hidden: "true" }),
  '<object template="door.tx" x="48" y="48" rotation="90"/><object gid="4" x="20" y="40" width="30" height="20"/>',
  '<object name="round" x="20" y="20"><polyline points="0,0 30,9"/></object>',
  '<object type="wall" x="48" y="48" width="16" height="12"><ellipse/></object>',
];
const CHUNK = { x: -5, y: -4, width: 5, height: 4, data: RING };
const SAMPLES = [
  tmx([
    '<tileset firstgid="1" source="set.tsx"/>',
    `<group offsetx="3">${layer("Ground", ROOM)}</group>`,
    objects(MARKS.join("\n")),
  ]),
  tmx([tileset(""), layer("Ground", ROOM), '<imagelayer opacity="0.5"><image source="set.png"/></imagelayer>']),
  ring(`<data>${RING.map((gid) => `<tile gid="${gid}"/>`).join("\n")}</data>`),
  tmj(
    [
      { type: "tilelayer", chunks: [CHUNK] },
      { type: "objectgroup", objects: [{ name: "well", x: -30, y: -30, polygon: [{ x: 0, y: 9 }] }] },
    ],
    { infinite: true, properties: { name: "Fen", darkness: 2 } },
  ),
];
const PACKED = [
  ["gzip", gzipSync(RING_BYTES)],
  ["zlib", zlibSync(RING_BYTES)],
  ...RING_ZSTD.map((text) => ["zstd", Buffer.from(text, "base64")] as const),
] as const;
const VALUES = [
  "",
  "0",
  "-1",
  "3",
  "40",
  "0.5",
  "999",
  "-4000000000",
  "4294967295",
  "x",
  "none",
  "a, b | c",
  "door",
  "exit",
  "kobold",
  "lock",
  "secret",
  "terrain",
  "&quot;",
  "&#10;",
  "__proto__",
  "é 2",
];

/** Most changes to XML only break it, so these keep its form and change its values. */
function withOtherValues(roll: Roll, sample: string): Uint8Array {
  return encodeText(sample.replace(/(?<==")[^"]*/g, (value) => (roll(30) === 0 ? pick(roll, VALUES) : value)));
}

export const TILED_TARGET: Target = {
  name: "tiled",
  briefCases: 40,
  generate(roll) {
    if (roll(3) === 0) return withOtherValues(roll, SAMPLES[0] ?? "");
    if (roll(3) > 0) return mutateText(roll, pick(roll, SAMPLES));
    const [compression, bytes] = pick(roll, PACKED);
    const text = Buffer.from(mutateBytes(roll, bytes)).toString("base64");
    return encodeText(ring(`<data encoding="base64" compression="${compression}">${text}</data>`));
  },
  run(bytes) {
    let made;
    try {
      const reading = readMap({ name: "map", bytes }, new OutsideFiles());
      let step = reading.next();
      while (!step.done) {
        const found = FILES.get(step.value);
        step = reading.next(found && { name: step.value, bytes: found });
      }
      made = convertMap(step.value, GAME, new Pictures(), statedWalls(step.value, GAME));
    } catch (error) {
      if (!(error instanceof TiledMistake)) throw error;
      assert.ok(Number.isInteger(error.place.line) && error.place.line >= 1, `no line: ${error.message}`);
      assert.ok(error.message.length < 2000, "a message is too long to read");
      return false;
    }
    assert.ok(manifest);
    const files = [...made.files, ["mod.json", addOnManifest("m", manifest, {})] as const];
    const { lab, report } = world({
      name: "m",
      files: new Map(files.map(([path, it]) => [path, typeof it === "string" ? encodeText(it) : it])),
    });
    assert.deepEqual(lines(report.problems), [], "its mod does not load cleanly");
    const { problems } = lab.generate({ source: { type: "recipe", id: `m:${made.recipe}` }, seed: "1" });
    assert.ok(!hasErrors(problems), `its level cannot be made: ${lines(problems).join()}`);
    return true;
  },
};
