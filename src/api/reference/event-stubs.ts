import type { EventDeclaration, FunctionDeclaration } from "../../protocol/declarations.ts";
import { bareName } from "../../protocol/ids.ts";
import { className } from "../../protocol/named-records.ts";
import { docComment, fieldAnnotations, functionStub } from "./annotations.ts";
import { EVENT_BASE } from "./class-stubs.ts";
import { typedNames } from "./lua-type.ts";

export function eventStubs(events: readonly EventDeclaration[]): string[][] {
  return events.map((event) => [
    ...docComment(`${event.doc}${event.cancellable ? " A handler can cancel it." : ""}`),
    `---@class ${eventClass(event)}: ${EVENT_BASE}`,
    ...fieldAnnotations(event.fields, "got"),
  ]);
}

/** `on`, with an overload for each event, so that the name of the event gives its handler a type. */
export function listenerStub(on: FunctionDeclaration, events: readonly EventDeclaration[]): string[] {
  const [name = "name", handler = "handler"] = Object.keys(on.params);
  const rest = typedNames(Object.fromEntries(Object.entries(on.params).slice(2)), "given");
  const overloads = events.flatMap((event) =>
    spellings(event, events).map((spelling) => {
      const params = [
        `${name}: ${JSON.stringify(spelling)}`,
        `${handler}: (fun(event: ${eventClass(event)}): any)`,
        rest,
      ];
      return `fun(${params.filter((param) => param !== "").join(", ")})`;
    }),
  );
  // The plain signature also matches every call, so it must add nothing to the type of the handler's parameter.
  return functionStub({ ...on, params: { ...on.params, [handler]: { type: "function" } } }, "", overloads);
}

function eventClass({ name }: EventDeclaration): string {
  return `${className(name)}Event`;
}

/** A mod's event also answers to its bare name, when no other event has that name. */
function spellings(event: EventDeclaration, events: readonly EventDeclaration[]): string[] {
  const bare = bareName(event.name);
  const isShared = events.some((other) => other !== event && bareName(other.name) === bare);
  return isShared ? [event.name] : [...new Set([event.name, bare])];
}
