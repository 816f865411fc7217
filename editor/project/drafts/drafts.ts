// TEMPORARY: use `project.drafts`.
export { draftStore } from "../temporary.ts";
export { type Draft, movesBetween } from "./drafts-store.ts";
