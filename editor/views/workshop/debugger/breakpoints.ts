// TEMPORARY: use `project.breakpoints`.
export { breakpoints, setCondition, toggleBreakpoint } from "../../../project/temporary.ts";
