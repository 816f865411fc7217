// TEMPORARY: use `project.actions.edit`.
export { editDraft } from "../temporary.ts";
