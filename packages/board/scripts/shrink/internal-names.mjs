// Decides which properties only the script itself can see. It goes by name, so a name that is seen from outside on
// one object is kept on all.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nodesIn, parse, propertyNames, strings } from './syntax.mjs';

const PACKAGES = fileURLToPath(new URL('../../..', import.meta.url));
const BUNDLED = ['grid', 'takuzu-core', 'suguru-core', 'games', 'hints', 'play', 'board'];

/** What a host is given or storage holds. The types that these mention count too. */
const OUTWARD_TYPES = [
  'BoardElement',
  'BoardEventMap',
  'PuzzleError',
  'WorkerError',
  'SavedGame',
  'Settings',
];

/** The keys of an object given to these become stored fields (Valibot), or attributes, classes and styles (Svelte). */
const TAKES_KEYS_AS_TEXT = /^(object|looseObject|from_tree|clsx|set_class|set_style)(\$\d+)?$/;

/** The browser looks for these, but TypeScript does not declare them. */
const CUSTOM_ELEMENT_HOOKS = [
  'observedAttributes',
  'formAssociated',
  'disabledFeatures',
  ...['connected', 'disconnected', 'connectedMove', 'adopted', 'attributeChanged'].map(
    (hook) => `${hook}Callback`,
  ),
];

const MEMBER =
  /^(TS(Property|Method)Signature|TSParameterProperty|(TSAbstract)?(Method|Property)Definition)$/;
const NAMED_TYPE = /^(TSInterface|TSTypeAlias|Class)Declaration$/;

/** The nodes of the packages' TypeScript, including that in components. */
function sourceNodes() {
  return BUNDLED.flatMap((name) => {
    const folder = join(PACKAGES, name, 'src');
    return readdirSync(folder, { recursive: true })
      .filter((file) => /\.(ts|svelte)$/.test(file) && !/\.test\.ts$|^testing\b|locales\W(?!en\.)/.test(file))
      .flatMap((file) => {
        const text = readFileSync(join(folder, file), 'utf8');
        return file.endsWith('.ts') ? text : (text.match(/(?<=^<script\b.*>\n)[^]*?(?=<\/script>)/gm) ?? []);
      })
      .flatMap((code) => nodesIn(parse(code, 'ts')));
  });
}

function membersAmong(nodes) {
  return propertyNames(nodes.filter(({ type }) => MEMBER.test(type)));
}

/** The members of `OUTWARD_TYPES`, and of every type that they lead to. */
function outwardMembers(source) {
  const declarations = source.filter(({ type }) => NAMED_TYPE.test(type));
  const missing = OUTWARD_TYPES.find((name) => !declarations.some(({ id }) => id?.name === name));
  if (missing) throw new Error(`The type ${missing} is gone, so its properties cannot be protected.`);
  const aliases = source.filter(({ type }) => type === 'ImportSpecifier' || type === 'ExportSpecifier');
  const types = new Set(OUTWARD_TYPES);
  const members = [];
  for (const name of types) {
    for (const { imported, local, exported } of aliases) {
      if ((exported ?? local).name === name) types.add((imported ?? local).name);
    }
    const nodes = declarations.filter(({ id }) => id?.name === name).flatMap((node) => nodesIn(node));
    members.push(...membersAmong(nodes));
    for (const node of nodes) if (node.type === 'Identifier') types.add(node.name);
  }
  return members;
}

/** Every property of JavaScript and the DOM, from TypeScript's declarations of them. */
function builtInNames() {
  const folder = dirname(createRequire(import.meta.url).resolve('typescript'));
  const declared = /(?<=^[ \t]*(?:(?:readonly|get|set|declare|var|const|function) )*)[\w$]+(?=\??[(:<])/gm;
  return readdirSync(folder)
    .filter((file) => /^lib\..*\.d\.ts$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(declared) ?? []);
}

/**
 * The properties of a bundle that a class or a type declares, or that only its libraries have, except those that a host, storage, the browser or a
 * string in the bundle may name.
 */
export function internalNames(code) {
  const source = sourceNodes();
  const bundle = nodesIn(parse(code));
  const keysAsText = bundle
    .filter(({ callee }) => TAKES_KEYS_AS_TEXT.test(callee?.name))
    .flatMap((call) => nodesIn(call).filter(({ type }) => type === 'Property'));
  const kept = new Set([
    ...builtInNames(),
    ...CUSTOM_ELEMENT_HOOKS,
    ...outwardMembers(source),
    ...propertyNames(keysAsText),
    ...strings(bundle),
  ]);
  const ours = new Set(propertyNames(source));
  const ofLibraries = propertyNames(
    bundle.flatMap((node) => (node.type === 'ObjectExpression' ? node.properties : [])),
  ).filter((name) => !ours.has(name));
  const declared = [...membersAmong(source), ...membersAmong(bundle), ...ofLibraries];
  return new Set(declared.filter((name) => !kept.has(name)));
}
