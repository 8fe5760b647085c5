// The libraries check every argument, for the sake of programmers who call them. In the script only the elements call
// them, so a check that no attribute, property or stored record can fail is left out.
import { edit, nodesIn, parse, strings } from './syntax.mjs';

/** Functions that do nothing but such checks. */
const CHECKS = ['checkBoard', 'checkChange', 'checkInput', 'checkWording'];

/** A piece of the message of each other such check. */
const MESSAGES = [
  'A choice is an object',
  'A key press is an object',
  'A Progress goes inside the options',
  'A session takes',
  'dealer must have',
  'deferSave must be a function',
  'Expected a Session',
  'Expected an item of games()',
  'namespace must be a string',
  'progress must be a Progress',
  'storage must be a function',
  'That is not a solution of the puzzle',
  'The clue must be one that this release found',
  'The settings must be an object',
  'time must have the functions',
];

/** Removes those checks from a bundle. The build fails if one is gone, so that the lists stay true. */
export function withoutInnerChecks(code) {
  const nodes = nodesIn(parse(code));
  const statements = nodes.filter(({ type }) => type === 'ExpressionStatement');
  const throws = nodes.filter(({ type }) => type === 'ThrowStatement');
  const conditions = nodes.filter(({ type, alternate }) => type === 'IfStatement' && !alternate);
  const find = (candidates, name, fits) => {
    const found = candidates.filter(fits);
    if (found.length === 0) throw new Error(`The script no longer has the check "${name}".`);
    return found;
  };
  const calls = CHECKS.flatMap((name) =>
    find(statements, name, ({ expression }) => expression.callee?.name === name),
  );
  const refusals = MESSAGES.flatMap((message) =>
    find(throws, message, (node) => strings(nodesIn(node)).some((text) => text.includes(message))),
  );
  return edit(code, [
    ...calls.map(({ start, end }) => ({ start, end, text: ';' })),
    ...refusals.map((refusal) => {
      const guard = conditions.find(({ consequent }) => consequent === refusal);
      const { start, end } = guard ?? refusal;
      return { start, end, text: guard ? ';' : 'throw TypeError();' };
    }),
  ]);
}
