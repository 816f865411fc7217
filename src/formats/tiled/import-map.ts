import { problemAt } from "../../protocol/problem.ts";
import type { Conversion, ImportJob, Refusal } from "../importing/reader.ts";
import { withFewWarnings } from "../importing/report.ts";
import { decodeText } from "../text/text.ts";
import { convertMap } from "./convert-map.ts";
import { TiledMistake } from "./element.ts";
import { Game, GAME_KINDS } from "./game.ts";
import { OutsideFiles } from "./outside-files.ts";
import { Pictures } from "./pictures.ts";
import { readMap } from "./read-map.ts";
import { isXml } from "./recognise.ts";
import { wallsNamed } from "./wall-choice.ts";
import { wallQuestion } from "./wall-question.ts";
import { statedWalls } from "./walls.ts";

/** Reads a map of Tiled's. Only this waits: for files, for the game and for the user. */
export async function importMap({
  file,
  neighbours,
  loadGame,
  walls: list,
  askWalls,
}: ImportJob): Promise<Conversion | Refusal> {
  const format = isXml(decodeText(file.bytes)) ? "tiled-tmx" : "tiled-tmj";
  const outside = new OutsideFiles();
  try {
    const reading = readMap(file, outside);
    let step = reading.next();
    while (!step.done) step = reading.next(await neighbours.bytes(step.value));
    const [map, game, pictures] = [step.value, new Game(await loadGame(GAME_KINDS)), new Pictures()];

    let walls =
      list === undefined ? statedWalls(map, game) : { cells: wallsNamed(map, list), sources: ["your choice"] };
    if (walls === undefined && askWalls !== undefined && map.tiles.size > 0) {
      const question = wallQuestion(map, pictures);
      const gids = await askWalls(question);
      if (gids === undefined) return { format, problems: [] };
      walls = { cells: question.wallsOf(gids), sources: ["your choice"] };
    }
    const made = convertMap(map, game, pictures, walls);
    return { ...made, format, problems: withFewWarnings([...outside.problems, ...made.problems]) };
  } catch (error) {
    if (!(error instanceof TiledMistake)) throw error;
    return {
      format,
      problems: [problemAt({ mod: "", file: error.place.file, line: error.place.line }, error.message)],
    };
  }
}
