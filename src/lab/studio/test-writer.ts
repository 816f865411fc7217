import { writeLuaLiteral as lua } from "../../formats/lua/lua-writer.ts";
import { type Answer, answeredValue, type Command } from "../../protocol/command.ts";
import type { DialogueCommand } from "../../protocol/dialogue.ts";
import { bareName } from "../../protocol/ids.ts";
import { isNumeric, parseNumeric } from "../../protocol/numeric.ts";
import { catchMistake, Mistake } from "../../protocol/problem.ts";
import type { Stage, StageEntry } from "../../protocol/stage.ts";
import type { Studio, WorkshopStep } from "../../protocol/studio.ts";
import { openNew } from "../../runtime/open.ts";
import type { Run } from "../../runtime/run.ts";
import { isSameAnswer, readAnswers } from "../../sim/actions/prompts.ts";
import { dialogueView } from "../../sim/dialogue/view.ts";
import type { Entity } from "../../sim/entity.ts";
import { COMMAND } from "../../sim/kinds/interface.ts";
import { travelStep } from "../../sim/space/travel.ts";
import type { Player, World } from "../../sim/world.ts";
import type { Timeline } from "./timeline.ts";
import { applyInWorkshop } from "./workshop-steps.ts";

const MOST_MESSAGES = 3;
/** A Lua function can have 200 locals. */
const MOST_NAMED = 60;

/** The test expects what the newest code makes of the commands, which is what it will be run against. */
export function testOf({ recording, cursor, mods }: Timeline, name: string): ReturnType<Studio["writeTest"]> {
  const options = recording.start;
  if (recording.first > 0) return { refusal: "The start of this game is no longer on the timeline. Reset the stage." };
  if (options?.stage === undefined || options.stage.setup !== undefined) {
    return { refusal: "Only a stage of the mod can become a test." };
  }
  const { run, report } = openNew(mods, options, false);
  if (run === undefined) return { refusal: report.problems[0]?.message ?? "The stage does not start." };
  const { stage } = options;
  const test = catchMistake(() => writeTest(run, stage, recording.stepsAfter(0).slice(0, cursor), name));
  return test instanceof Mistake ? { refusal: test.message } : { lua: test };
}

/** Plays the steps in a run that has just begun on the stage, and writes a test that does the same and expects the same. */
function writeTest(run: Run, stage: Stage, steps: readonly WorkshopStep[], name: string): string {
  const { world } = run;
  const names = namesOf(run);
  const orders = steps.flatMap((step) => {
    const line = orderOf(run, step, names);
    applyInWorkshop(run, step);
    return line ?? [];
  });
  const legend = Object.entries(stage.legend).map(([key, entry]) => `  [${lua(key)}] = ${meaningOf(entry)},`);
  const said = new Set(world.players[0]?.log.map(({ text }) => text).slice(-MOST_MESSAGES));
  const body = [
    `local scene = scenario(${longString(stage.rows.map((row) => `  ${row}`))}, {`,
    ...legend,
    `}, ${lua({ seed: world.seed })})`,
    ...[...names.values()].map(({ local, value }) => `local ${local} = ${value}`),
    "",
    ...withLoops(orders),
    "",
    `assert(scene.outcome == ${lua(world.players[0]?.outcome ?? "playing")})`,
    ...[...names].flatMap(([entity, { local }]) => expectationsOf(entity, local)),
    ...[...said].map((text) => `assert(scene:said(${lua(text)}))`),
  ];
  const indented = body.join("\n").replace(/^(?=.)/gm, "  ");
  return `test(${lua(name)}, function()\n${indented}\nend)\n`;
}

type Names = ReadonlyMap<Entity, { readonly local: string; readonly value: string }>;

function namesOf({ drawn = new Map() }: Pick<Run, "drawn">): Names {
  const taken = new Set(["scene", "level", "self", "world", "state", "act", "assert"]);
  const names = [...drawn].flatMap(([character, entities]: [string, readonly Entity[]]) =>
    entities.map((entity, index) => {
      const stem = entity.player ? "player" : bareName(entity.source.id).replace(/^(?=\d)|\W/g, "_");
      // The writer puts a key in brackets when it is a keyword.
      let local = lua({ [stem]: 1 }).includes("[") ? `the_${stem}` : stem;
      for (let count = 2; taken.has(local); count++) local = `${stem}_${count}`;
      taken.add(local);
      return [entity, { local, value: `scene:get(${lua(character)}${index > 0 ? `, ${index + 1}` : ""})` }] as const;
    }),
  );
  return new Map(names.slice(0, MOST_NAMED));
}

function orderOf(run: Run, step: WorkshopStep, names: Names): string | undefined {
  const { world } = run;
  const [player] = world.players;
  if (player?.outcome !== "playing") return undefined;
  switch (step.type) {
    case "idle":
      return "scene:move(0, 0)";
    case "move":
      return `scene:move(${step.dx}, ${step.dy})`;
    case "bot":
      return "scene:bot_move()";
    case "travel": {
      const way = player.entity.level && travelStep(player, player.entity.level, step);
      return way && `scene:move(${way.dx}, ${way.dy})`;
    }
    case "run":
      return commandOf(run, step, names);
    case "reply":
    case "end_dialogue":
      return replyOf(world, player, step);
    case "dialogue":
      throw new Mistake("A test cannot start a dialogue from the graph. Reset the stage, and walk into the speaker.");
    case "lua": {
      const self = /\bself\b/.test(step.source) ? [`local self = ${entityOf(step.self ?? 0, names)}`] : [];
      const level = /\blevel\b/.test(step.source) ? ["local level = scene.level"] : [];
      // In a function, since the console also takes an expression alone.
      const source = run.session.sandbox.debugTools.isExpression(step.source)
        ? `local _ = ${step.source}`
        : step.source;
      return `do\n${[...self, ...level, source].join("\n").replace(/^/gm, "  ")}\nend`;
    }
    case "reset":
      throw new Mistake("A test cannot reset a variable. Reset the stage, and play it again.");
    default:
      throw new Mistake("A test cannot summon a monster or tell a clock. Reset the stage, and play it again.");
  }
}

function replyOf(world: World, player: Player, step: DialogueCommand): string | undefined {
  const { choices } = dialogueView(world, player) ?? {};
  if (choices === undefined) return undefined;
  if (step.type === "end_dialogue") return `scene:end_dialogue(${step.swap ? "true" : ""})`;
  if (step.choice === undefined) return choices.length === 0 ? "scene:reply()" : undefined;
  const { text, nth } = step.choice;
  const index = choices.findIndex((choice) => choice.text === text && choice.nth === nth);
  const isFirst = choices.findIndex((choice) => choice.text === text) === index;
  return index < 0 ? undefined : `scene:reply(${lua(isFirst ? text : index + 1)})`;
}

function commandOf({ world }: Run, order: Extract<Command, { type: "run" }>, names: Names): string | undefined {
  const [command, player] = [world.content.find(COMMAND, order.id), world.players[0]];
  if (command === undefined || player === undefined) return undefined;
  const read = readAnswers(world, player, command, order.answers ?? []);
  if (!("answers" in read)) return undefined;
  // A test names an option by its number when it holds a table, or a thing that may have been made in play.
  const answers = read.answers.map((answer, at) => {
    const asked = readAnswers(world, player, command, read.answers.slice(0, at));
    const options = "prompt" in asked && asked.prompt.type === "choice" ? asked.prompt.options : [];
    const index = options.findIndex((option) => isSameAnswer(option.answer, answer));
    const isNumbered = index >= 0 && !options.some((option) => isNumeric(answeredValue(option.answer)));
    if (answer.type === "option" || answer.type === "choice") return lua(index + 1);
    return answer.type === "entity" && isNumbered ? lua(index + 1) : answerOf(answer, names);
  });
  return `scene:command(${lua(order.id)}${answers.length > 0 ? `, { ${answers.join(", ")} }` : ""})`;
}

function answerOf(answer: Exclude<Answer, { type: "option" | "choice" }>, names: Names): string {
  switch (answer.type) {
    case "direction":
      return lua({ dx: answer.dx, dy: answer.dy });
    case "cell":
      return lua({ x: answer.x + 1, y: answer.y + 1 });
    case "confirm":
      return "true";
    case "value":
      return lua(answer.value);
    case "digits":
      return lua(parseNumeric(answer.digits));
    case "entity":
      return entityOf(answer.id, names);
    case "definition":
      return `defs.get(${lua(answer.kind)}, ${lua(answer.id)})`;
  }
}

function entityOf(id: number, names: Names): string {
  const [, name] = [...names].find(([entity]) => entity.id === id) ?? [];
  return (
    name?.local ??
    `(function() for _, it in ipairs(world:entities()) do if it.id == ${id} then return it end end end)()`
  );
}

function expectationsOf(entity: Entity, local: string): string[] {
  const { valid, dead, holder, level, x, y, blocks, hp, contents } = entity;
  if (!valid) return [`assert(not ${local}.valid)`];
  if (dead) return [`assert(${local}.dead)`];
  return [
    holder && `assert(${local}.holder.def.id == ${lua(holder.source.id)})`,
    level && `assert(${local}.x == ${x + 1} and ${local}.y == ${y + 1})`,
    blocks && `assert(${local}.hp == ${hp})`,
    contents.size > 0 && `assert(#${local}:contents() == ${contents.size})`,
  ].flatMap((line) => line || []);
}

function withLoops(orders: readonly string[]): string[] {
  const runs: { readonly order: string; count: number }[] = [];
  for (const order of orders) {
    const last = runs.at(-1);
    if (last?.order === order) last.count++;
    else runs.push({ order, count: 1 });
  }
  return runs.map(({ order, count }) =>
    count === 1 ? order : `for _ = 1, ${count} do\n${order.replace(/^/gm, "  ")}\nend`,
  );
}

function meaningOf({ id, terrain, values }: StageEntry): string {
  const named = { ...values, ...(terrain !== undefined && { terrain }) };
  if (id === undefined) return lua(named);
  return lua(Object.keys(named).length === 0 ? id : { 1: id, ...named });
}

function longString(lines: readonly string[]): string {
  const text = lines.join("\n");
  let level = "";
  while (text.includes(`]${level}]`)) level += "=";
  return `[${level}[\n${text}\n]${level}]`;
}
