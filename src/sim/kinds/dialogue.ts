import { groupBy } from "../../protocol/grouping.ts";
import { memo } from "../../protocol/memo.ts";
import { type Problem, problemAt } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { type Content, type Definition, kind } from "../../schema/definition.ts";
import { own } from "../../schema/given.ts";
import { lineOf, located } from "../../schema/located.ts";
import { defaulted, optional, required, t, type ValueOf, type ValuesOf } from "../../schema/types.ts";
import { checkQuestPart, conditionType, effectType, SPEAKERS } from "./conditions.ts";

const GUARD = {
  when: optional(conditionType, "Only while this holds."),
  unless: optional(conditionType, "Only while this does not hold."),
};

const branchType = located(t.record({ ...GUARD, next: required(t.string(), "The node.") }, "DialogueBranch"));
const nextType = t.union(t.string(), t.list(t.union(t.string(), branchType)));
export const paragraphsType = t.union(t.string(), t.list(t.string()));

const CHOICE = {
  text: required(t.string(), "What the player says."),
  ...GUARD,
  once: optional(t.boolean(), "Each player can choose it only once."),
  effect: optional(effectType, "What happens when it is chosen."),
  next: optional(
    nextType,
    "The node that follows, or a list of which the first that holds does. Without one, it ends.",
  ),
};
const choiceType = located(t.record(CHOICE, "DialogueChoice"));

const nodeType = located(
  t.record(
    {
      text: optional(
        t.union(t.string(), t.list(t.string()), t.hook(SPEAKERS, optional(paragraphsType, "Nothing says nothing."))),
        "What is said: one paragraph, or a list of them.",
      ),
      effect: optional(effectType, "What happens when it is reached, before its text."),
      choices: optional(t.list(choiceType), "What the player can answer."),
      next: optional(nextType, "What follows when no choice is offered. Without one, the dialogue ends."),
    },
    "DialogueNode",
  ),
);

const FIELDS = {
  title: optional(t.string(), "Its heading, in place of the speaker's name."),
  start: defaulted(nextType, "start", "The first node, or a list of which the first that holds is."),
  nodes: defaulted(t.map(nodeType), {}, "Its nodes, by name."),
  choices: defaulted(
    t.list(located(t.record({ from: required(t.string(), "The node that offers it."), ...CHOICE }, "AddedChoice"))),
    [],
    "More choices, offered before a node's last. A patch adds to these without replacing the node.",
  ),
  script: optional(t.hook(SPEAKERS), "In place of nodes: runs from top to bottom, and waits in `say` and `ask`."),
};

export type Dialogue = Definition<ValuesOf<typeof FIELDS>>;
export type DialogueChoice = ValueOf<typeof choiceType>;
export type Next = ValueOf<typeof nextType>;
export type Branch = ValueOf<typeof branchType>;

export const DIALOGUE = kind({
  name: "dialogue",
  doc: "A conversation, as nodes or as a script. A monster's `dialogue` starts it, and so does `player:start_dialogue`.",
  example: `define.dialogue("hermit", {
  nodes = {
    start = { text = "Who goes there?", choices = { { text = "A friend.", next = "friend" }, { text = "Nobody." } } },
    friend = { text = "Then sit by the fire." },
  },
})`,
  fields: FIELDS,
  validate: checkDialogue,
});

export function branchesOf(next: Next | undefined): Branch[] {
  const plain = (name: string): Branch => ({ next: name, when: undefined, unless: undefined });
  return [next ?? []].flat().map((each) => (typeof each === "string" ? plain(each) : each));
}

const addedChoices = memo(({ fields }: Dialogue) => groupBy(fields.choices, ({ from }) => from));

/** A node's last choice is usually the farewell, so it stays last. */
export function choicesOf(dialogue: Dialogue, name: string): DialogueChoice[] {
  const choices = own(dialogue.fields.nodes, name)?.choices ?? [];
  return [...choices.slice(0, -1), ...(addedChoices(dialogue).get(name) ?? []), ...choices.slice(-1)];
}

export function noSuchNode({ id, fields }: Dialogue, name: string): string {
  return `the dialogue "${id}" has no node "${name}".${didYouMean(name, Object.keys(fields.nodes))}`;
}

function checkDialogue(dialogue: Dialogue, content: Content): Problem[] {
  const { start, nodes, choices, script } = dialogue.fields;
  const hasNodes = Object.keys(nodes).length > 0;
  if (script !== undefined) {
    const message =
      'a dialogue has "nodes" or a "script", not both. Make two dialogues of it, or clear one with false.';
    return hasNodes || choices.length > 0 ? [problemAt(dialogue.originOf("script"), message)] : [];
  }
  if (!hasNodes) return [problemAt(dialogue.origin, 'a dialogue needs "nodes" or a "script".')];
  if (start === "start" && own(nodes, start) === undefined)
    return [
      problemAt(
        dialogue.originOf("nodes"),
        'this dialogue has no node "start". Add one, or name the first in "start".',
      ),
    ];

  const problems: Problem[] = [];
  const usual = dialogue.originOf("nodes");
  const checkName = (name: string, origin = usual): void => {
    if (own(nodes, name) === undefined) problems.push(problemAt(origin, noSuchNode(dialogue, name)));
  };
  const checkParts = (parts: Partial<Pick<DialogueChoice, "when" | "unless" | "effect">>): void => {
    for (const part of [parts.when, parts.unless, parts.effect]) problems.push(...checkQuestPart(content, part, usual));
  };
  const checkNext = (next: Next | undefined, origin = usual): void => {
    for (const branch of branchesOf(next)) {
      checkName(branch.next, lineOf(branch, "next") ?? origin);
      checkParts(branch);
    }
  };
  checkNext(start, dialogue.originOf("start"));
  for (const choice of choices) checkName(choice.from, lineOf(choice, "from"));
  for (const each of [...Object.values(nodes).flatMap((node) => [node, ...(node.choices ?? [])]), ...choices]) {
    checkNext(each.next, lineOf(each, "next"));
    checkParts(each);
  }
  return problems;
}
