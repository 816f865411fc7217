// TEMPORARY: use `project.actions.restore`.
export { restore } from "../temporary.ts";
