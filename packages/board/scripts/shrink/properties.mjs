import { edit, nodesIn, parse, propertyNames, propertyOf, strings, usedPropertyNames } from './syntax.mjs';

const LETTERS = [...'etnrisoaculdfphmgvybxwkjqzETNRISOACULDFPHMGVYBXWKJQZ'];

function isMethod({ type, value }) {
  return type === 'MethodDefinition' || (type === 'Property' && /FunctionExpression$/.test(value.type));
}

/** Removes the methods among `names` that nothing reads. A bundler keeps every method of a class or an object. */
export function withoutUnusedMethods(code, names) {
  const nodes = nodesIn(parse(code));
  const used = new Set([...usedPropertyNames(nodes), ...strings(nodes)]);
  const edits = nodes
    .filter((node) => isMethod(node) && names.has(propertyOf(node)?.name) && !used.has(node.key.name))
    .map(({ start, end }) => ({ start, end: code[end] === ',' ? end + 1 : end, text: '' }));
  return edit(code, edits);
}

/** Removes the bare declaration of each field that its constructor always assigns. */
export function withoutBareFields(code) {
  const classes = nodesIn(parse(code)).filter(({ type }) => type === 'ClassBody');
  const fields = classes.flatMap(({ body }) => {
    const statements = body.find(({ kind }) => kind === 'constructor')?.value.body.body ?? [];
    const assigned = propertyNames(
      statements.flatMap(({ expression }) =>
        expression?.operator === '=' && expression.left.object?.type === 'ThisExpression'
          ? expression.left
          : [],
      ),
    );
    return body.filter(
      (member) => !member.value && !member.static && assigned.includes(propertyOf(member)?.name),
    );
  });
  return edit(
    code,
    fields.map(({ start, end }) => ({ start, end, text: '' })),
  );
}

/** Gives the properties among `names` short names that the code does not use yet, the commonest the shortest. */
export function withShortNames(code, names) {
  const nodes = nodesIn(parse(code));
  const taken = new Set([...propertyNames(nodes), ...strings(nodes)]);
  const free = ['', ...LETTERS]
    .flatMap((first) => LETTERS.map((last) => first + last))
    .filter((name) => !taken.has(name));
  const uses = nodes.filter((node) => names.has(propertyOf(node)?.name));
  const counts = new Map();
  for (const name of propertyNames(uses)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const order = [...counts.keys()];
  const commonest = [...order]
    .sort((a, b) => counts.get(b) - counts.get(a))
    .slice(
      0,
      free.findIndex((name) => name.length > 1),
    );
  // Names that first appear together get the same first letter, which compresses better.
  const short = new Map([...new Set([...commonest, ...order])].map((name, index) => [name, free[index]]));
  return edit(
    code,
    uses.map((node) => {
      const { name, start, end } = propertyOf(node);
      return { start, end, text: node.shorthand ? `${short.get(name)}: ${name}` : short.get(name) };
    }),
  );
}
