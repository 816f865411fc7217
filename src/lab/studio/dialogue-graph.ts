import type { DialogueGraph, DialogueLink, DialogueNode } from "../../protocol/dialogue.ts";
import { bareName } from "../../protocol/ids.ts";
import type { Content } from "../../schema/definition.ts";
import { Hook } from "../../schema/hook.ts";
import { lineOf } from "../../schema/located.ts";
import { type Condition, countsOf, type Effect } from "../../sim/kinds/conditions.ts";
import { type Branch, branchesOf, choicesOf, DIALOGUE, type Dialogue, type Next } from "../../sim/kinds/dialogue.ts";

export function dialogueGraph(content: Content, id: string): DialogueGraph | undefined {
  const dialogue = content.find(DIALOGUE, id);
  if (dialogue === undefined) return undefined;
  const { script, start } = dialogue.fields;
  const starts = script === undefined ? linksOf(start) : [];
  const nodes = new Map(Object.keys(dialogue.fields.nodes).map((name) => [name, nodeOf(dialogue, name)]));
  const depths = new Map<string, number>();
  const reach = (links: readonly DialogueLink[], depth: number): void => {
    for (const { to, isDead } of links) if (to !== undefined && !isDead && !depths.has(to)) depths.set(to, depth);
  };
  reach(starts, 0);
  for (const [name, depth] of depths) reach(nodes.get(name)?.links ?? [], depth + 1);
  const inOrder = [...new Set([...depths.keys(), ...nodes.keys()])].flatMap((name) => nodes.get(name) ?? []);
  return {
    id,
    origin: dialogue.origin,
    script: script?.origin,
    starts,
    nodes: inOrder.map((node) => ({ ...node, depth: depths.get(node.name) })),
  };
}

function nodeOf(dialogue: Dialogue, name: string): DialogueNode {
  const node = dialogue.fields.nodes[name]!;
  const choices = choicesOf(dialogue, name);
  const answers = choices.flatMap((choice) =>
    (choice.next === undefined ? [{}] : linksOf(choice.next)).map((link: DialogueLink) => ({
      ...link,
      choice: choice.text,
      condition: joined([choice.once ? "once" : undefined, guardOf(choice), link.condition]),
      effect: effectOf(choice.effect),
    })),
  );
  // A node's own `next` is taken only when no choice is on offer.
  const isAlwaysAsked = choices.some(
    ({ when, unless, once, effect }) => !(when ?? unless) && !once && (effect instanceof Hook || !effect?.take),
  );
  const onward = linksOf(node.next).map((link) => (isAlwaysAsked ? { ...link, isDead: true } : link));
  return {
    name,
    origin: lineOf(node) ?? dialogue.originOf("nodes"),
    text: node.text instanceof Hook ? `(${functionAt(node.text)})` : [node.text ?? []].flat().join(" "),
    effect: effectOf(node.effect),
    links: [...answers, ...onward],
  };
}

function linksOf(next: Next | undefined): DialogueLink[] {
  let isDead = false;
  return branchesOf(next).map((branch) => {
    const link = { to: branch.next, condition: guardOf(branch), isDead };
    isDead ||= link.condition === undefined;
    return link;
  });
}

function guardOf({ when, unless }: Omit<Branch, "next">): string | undefined {
  return joined([when && `when ${conditionOf(when)}`, unless && `unless ${conditionOf(unless)}`]);
}

function conditionOf(condition: Condition): string {
  if (condition instanceof Hook) return functionAt(condition);
  const { quest, stage, status, has } = condition;
  const where = stage === undefined ? (status ?? "active") : joined([status, `at ${[stage].flat().join(" or ")}`]);
  return joined([quest && `${bareName(quest)} is ${where}`, has && `has ${itemsOf(has)}`]) ?? "always";
}

function effectOf(effect: Effect | undefined): string | undefined {
  if (effect === undefined || effect instanceof Hook) return effect && `runs ${functionAt(effect)}`;
  const { quest, stage, status, take, give } = effect;
  const change =
    quest && ((stage ?? status) ? `${bareName(quest)} to ${joined([stage, status])}` : `starts ${bareName(quest)}`);
  return joined([take && `takes ${itemsOf(take)}`, give && `gives ${itemsOf(give)}`, change]);
}

function itemsOf(items: Parameters<typeof countsOf>[0]): string {
  return countsOf(items)
    .map(([id, count]) => (count > 1 ? `${count} ${bareName(id)}` : bareName(id)))
    .join(" and ");
}

function functionAt({ origin }: Hook): string {
  return `the function on line ${origin.line}`;
}

function joined(parts: readonly (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(", ") || undefined;
}
