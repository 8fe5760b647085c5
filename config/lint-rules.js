// The project's own ESLint rules. eslint.config.js says where each applies.

const GAME_NAME = /^(takuzu|suguru)(-board)?$/;
/** Properties that only one game's puzzles, positions or options have. */
const PROPERTY_OF_ONE_GAME = /^(regions|notes|largerRegions|distinctLines|signs)$/;
const EQUALITY = /^[!=]==?$/;
const COMPARING_METHOD = /^(includes|indexOf|has|is|startsWith|endsWith)$/;

/** Whether an expression is a fixed string that matches, or a list that holds one. */
function spells(node, pattern) {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' && pattern.test(node.value);
    case 'TemplateLiteral':
      return node.expressions.length === 0 && pattern.test(node.quasis[0].value.cooked);
    case 'ArrayExpression':
      return node.elements.some((element) => spells(element, pattern));
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSLiteralType':
      return spells(node.expression ?? node.literal, pattern);
    default:
      return false;
  }
}

/**
 * Forbids asking which game something belongs to. Asking whether two things are of the same game,
 * as in `puzzle.game === game`, names neither and is allowed.
 * @type {import('eslint').Rule.RuleModule}
 */
const noGameComparison = {
  meta: {
    schema: [],
    messages: { compared: 'Only a per-game module may ask which game this is; see docs/architecture.md.' },
  },
  create(context) {
    const report = (node) => context.report({ node, messageId: 'compared' });
    const namesGame = (node) => spells(node, GAME_NAME);
    return {
      BinaryExpression(node) {
        if (EQUALITY.test(node.operator) && [node.left, node.right].some(namesGame)) report(node);
        if (node.operator === 'in' && spells(node.left, PROPERTY_OF_ONE_GAME)) report(node);
      },
      SwitchCase(node) {
        if (namesGame(node.test)) report(node);
      },
      'CallExpression[callee.type="MemberExpression"]'(node) {
        const { object, property } = node.callee;
        if (COMPARING_METHOD.test(property.name) && [object, ...node.arguments].some(namesGame)) report(node);
        if (/^hasOwn/.test(property.name) && spells(node.arguments.at(-1), PROPERTY_OF_ONE_GAME))
          report(node);
      },
    };
  },
};

/**
 * As ESLint's `no-restricted-imports`, for `import('…')`, which that rule does not look at.
 * @type {import('eslint').Rule.RuleModule}
 */
const noRestrictedImportCalls = {
  meta: { schema: { type: 'array', items: { type: 'object', required: ['regex', 'message'] } } },
  create: (context) => ({
    'ImportExpression, TSImportType'(node) {
      for (const { regex, message } of context.options) {
        if (spells(node.source, new RegExp(regex))) context.report({ node, message });
      }
    },
  }),
};

/** The rules by name. */
export const rules = {
  'no-game-comparison': noGameComparison,
  'no-restricted-import-calls': noRestrictedImportCalls,
};
