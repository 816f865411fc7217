// TEMPORARY: use `project.actions`.
export { nextToUndo, perform, redo, undo } from "../temporary.ts";
