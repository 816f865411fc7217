import { isObject, objectOf, textOf } from "../../../src/formats/editing/json.ts";
import type { DefinitionView } from "../../../src/protocol/mods.ts";
import { type Cursor, findDefinition, type Knowledge } from "./cursor.ts";
import type { Frame } from "./frames.ts";

/** A name, and the definition that has it. */
interface StoryName {
  readonly label: string;
  readonly detail: string;
}

const NODE_KEYS = ["next", "start", "from"];

/** The nodes of a dialogue or the stages of a quest, where a string names one. They are those of the last load. */
export async function storyNames(known: Knowledge, { frames, top }: Cursor): Promise<StoryName[]> {
  const call = frames.findLast((frame) => frame.type === "call");
  const [callee, subject = ""] = [call?.callee?.is === "function" ? call.callee.declaration.name : "", call?.subject];
  const named = async (kind: string): Promise<DefinitionView[]> =>
    [(await findDefinition(known, kind, subject)) ?? []].flat();
  if (top.type === "call") {
    if (callee === "quests.advance" && top.position === 1) return (await named("quest")).flatMap(stagesOf);
    return callee === "start_dialogue" && top.position === 2 ? (await named("dialogue")).flatMap(nodesOf) : [];
  }
  // An item of a list belongs to the key that holds the list.
  const key = keyOf(top) ?? (top.type === "table" ? keyOf(frames[frames.lastIndexOf(top) - 1]) : undefined) ?? "";
  if (!/^(define|patch)\.(dialogue|quest)$/.test(callee)) return [];
  if (key === "stage") return (await known.definitions("quest")).flatMap(stagesOf);
  return callee.endsWith("dialogue") && NODE_KEYS.includes(key) ? (await named("dialogue")).flatMap(nodesOf) : [];
}

function keyOf(frame: Frame | undefined): string | undefined {
  return frame?.type === "table" ? frame.key : undefined;
}

function nodesOf({ id, fields }: DefinitionView): StoryName[] {
  return Object.keys(objectOf(fields.nodes)).map((label) => ({ label, detail: `node of ${id}` }));
}

function stagesOf({ id, fields: { stages } }: DefinitionView): StoryName[] {
  const all = Array.isArray(stages) ? stages.filter(isObject) : [];
  return all.map((stage) => ({ label: textOf(stage.id), detail: `stage of ${id}` }));
}
