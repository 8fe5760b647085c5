import { parseSync } from 'vite';

/** The syntax tree of JavaScript or TypeScript. */
export function parse(code, lang = 'js', options = {}) {
  const { program, errors } = parseSync(`code.${lang}`, code, options);
  if (errors.length > 0) throw new Error(`The code cannot be parsed: ${errors[0].message}`);
  return program;
}

/** A node and all the nodes inside it, outer ones first. */
export function nodesIn(node, found = []) {
  if (node.type) found.push(node);
  for (const key in node) {
    if (node[key] && typeof node[key] === 'object') nodesIn(node[key], found);
  }
  return found;
}

/** The identifier by which a node reads, defines or declares a property, if it does. */
export function propertyOf(node) {
  const key =
    node.type === 'TSParameterProperty'
      ? (node.parameter.left ?? node.parameter)
      : (node.property ?? node.key);
  return !node.computed && key?.type === 'Identifier' ? key : undefined;
}

/** The names of the properties that some nodes read, define or declare. */
export function propertyNames(nodes) {
  return nodes.flatMap((node) => propertyOf(node)?.name ?? []);
}

/** The names of the properties that some nodes read or assign, which leaves out those that are only defined. */
export function usedPropertyNames(nodes) {
  return propertyNames(
    nodes.flatMap((node) =>
      node.type === 'ObjectPattern' ? node.properties : node.type === 'MemberExpression' ? node : [],
    ),
  );
}

/** The texts of the string literals and templates among some nodes. */
export function strings(nodes) {
  return nodes
    .map(({ type, value }) => (type === 'TemplateElement' ? value.cooked : value))
    .filter((value) => typeof value === 'string');
}

/** Replaces stretches of code, each `{ start, end, text }`. One that lies inside another goes with it. */
export function edit(code, edits) {
  let edited = '';
  let done = 0;
  for (const { start, end, text } of [...edits].sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    edited += code.slice(done, start) + text;
    done = end;
  }
  return edited + code.slice(done);
}
