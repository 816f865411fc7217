/** Calling one of these makes state, or starts something that outlives the call. */
const STATEFUL_CALL =
  /^(signal|computed|effect|remembered\w*|sharedBetweenTabs|create(?!Context$)[A-Z]\w*|addEventListener|watch|subscribe|setTimeout|setInterval)$/;
/** Classes whose instances are constants, or caches that nobody can list. */
const STATELESS_CLASS = /^(Intl\.\w+|RegExp|URL|Text(En|De)coder|Weak(Map|Set)|\w+Array)$/;
const ADVICE = "Make it in a function or a class, and pass it down.";

/** Refuses `let`, signals, listeners and objects with a lifetime, wherever they are made as a module loads. */
export const noModuleState = {
  create(context) {
    const textOf = (node) => context.sourceCode.getText(node);
    // A collection that starts empty is there to be filled, unless its type says that it cannot be.
    const isReadonly = ({ id }) => Boolean(id?.typeAnnotation) && /readonly/i.test(textOf(id.typeAnnotation));
    const refuse = (node, what) => {
      if (runsOnLoad(node)) context.report({ node, message: `${what} is state at module level. ${ADVICE}` });
    };
    return {
      VariableDeclaration(node) {
        if (node.kind !== "const") refuse(node, `"${node.kind}"`);
      },
      CallExpression(node) {
        const name = (node.callee.property ?? node.callee).name ?? "";
        if (STATEFUL_CALL.test(name)) refuse(node, `${name}()`);
      },
      NewExpression(node) {
        const name = textOf(node.callee);
        const isTable = /^(Map|Set)$/.test(name) && (node.arguments.length > 0 || isReadonly(node.parent));
        if (!isTable && !STATELESS_CLASS.test(name)) refuse(node, `new ${name}()`);
      },
      VariableDeclarator(node) {
        const isEmpty = (node.init?.elements ?? node.init?.properties)?.length === 0;
        if (isEmpty && !isReadonly(node)) refuse(node, `An empty ${textOf(node.init)} that is not readonly`);
      },
    };
  },
};

function runsOnLoad({ parent }) {
  if (!parent) return true;
  const isLater = parent.type.includes("Function") || (parent.type === "PropertyDefinition" && !parent.static);
  return !isLater && runsOnLoad(parent);
}
