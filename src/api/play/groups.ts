import { Mistake } from "../../protocol/problem.ts";
import { required, t } from "../../schema/types.ts";
import { Group } from "../../sim/groups.ts";
import { entityType } from "../../sim/kinds/handles.ts";
import { type ApiClass, membersOf } from "../binding/declare.ts";
import { billed } from "./filters.ts";
import { dataOf } from "./mod-data.ts";

const { method, readOnly } = membersOf<Group>();

export function assertGathered(group: Group): void {
  if (group.valid || group.hasJustEnded) return;
  throw new Mistake('this group is gone: its last member left. Check its "valid" before using it.');
}

export const GROUP: ApiClass<Group> = {
  name: "Group",
  doc: "Entities that act together and share data. It lasts while it has a member.",
  type: Group,
  properties: {
    valid: readOnly(required(t.boolean(), "False once its last member has gone."), (self) => self.valid),
    data: readOnly(required(t.table(), "A saved table on this group, for the calling mod alone."), dataOf),
  },
  methods: {
    members: method({
      doc: "Its members, in the order that they joined.",
      example: `local leader = pack:members()[1]`,
      returns: t.list(entityType),
      run: (self, _, session) => billed(session, [...self.members]),
    }),
  },
  assertValid: assertGathered,
  describe: (self) => `Group #${self.id}`,
};
