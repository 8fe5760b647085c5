// A minifier hands out one-letter names in a fixed order, so two stretches of code that are alike often differ in
// their letters, and gzip cannot use the likeness. This chooses each letter to repeat the code nearby.
import { analyze } from 'eslint-scope';
import { nodesIn, parse } from './syntax.mjs';

/** The commonest in code first. */
const LETTERS = [...'etnriaoscludfpmhgvybxwkjqz_SCTEDOAMNPFILRBVHUWGKJYXZQ$'];
/** Stands for a variable that has no name yet. */
const BLANK = '\0';
/** How far back gzip finds a repeat, and the shortest that it can use. */
const WINDOW = 32_000;
const SHORTEST_REPEAT = 3;
// These were found by trying. They change the size, never what the code does.
const ROUNDS = 3;
const PLACES_COMPARED = 60;
const LONGEST_COMPARED = 8;
const WEIGHT_OF_DISTANCE = 0.4;
const WEIGHT_OF_RARITY = 0.3;

/** The scope in which a variable's name must be its own. JavaScript makes that wider than its block in two cases. */
function homeOf({ scope, defs }) {
  if (defs.some(({ type }) => type === 'FunctionName') && !scope.functionExpressionScope)
    return scope.variableScope;
  return scope.upper?.type === 'catch' ? scope.upper : scope;
}

/** A scope, and those inside it that lie around a place in the code. */
function scopesAround(place, scope) {
  const inner = scope.childScopes.filter(({ block }) => block.start <= place && place < block.end);
  return [scope, ...inner.flatMap((each) => scopesAround(place, each))];
}

/** The one-letter variables of some code, outer ones first, with their places and the `rivals` whose names they cannot share. */
function variablesIn(code) {
  const program = parse(code, 'js', { range: true });
  const { scopes, globalScope } = analyze(program, { ecmaVersion: 2022, sourceType: 'module' });
  const shorthands = new Set(nodesIn(program).flatMap(({ shorthand, start }) => (shorthand ? start : [])));
  const variables = scopes
    .flatMap((scope) => scope.variables)
    .filter(({ name }) => name.length === 1)
    .map((variable) => {
      const { name, identifiers, references, defs } = variable;
      const uses = [...identifiers, ...references.map(({ identifier }) => identifier)];
      const places = [...new Set(uses.map(({ start }) => start))];
      const home = homeOf(variable);
      // Other files may know a name of the top level, a crowded scope has no letters to choose from, a class's name
      // is two variables, and `{ a }` is a key too.
      const fixed =
        home.type === 'module' ||
        home.variables.length > LETTERS.length ||
        defs.some(({ type }) => type === 'ClassName') ||
        places.some((place) => shorthands.has(place));
      return { name: fixed ? name : BLANK, places, home, rivals: new Set() };
    });
  for (const { identifier } of globalScope.through) {
    const { name, start } = identifier;
    if (name.length === 1) variables.push({ name, places: [start], home: globalScope, rivals: new Set() });
  }
  const residents = new Map(scopes.map((scope) => [scope, []]));
  for (const variable of variables) residents.get(variable.home).push(variable);
  for (const variable of variables) {
    for (const scope of new Set(variable.places.flatMap((place) => scopesAround(place, variable.home)))) {
      for (const rival of residents.get(scope)) {
        variable.rivals.add(rival);
        rival.rivals.add(variable);
      }
    }
  }
  return variables.sort((a, b) => a.home.block.start - b.home.block.start);
}

/** Code whose variables are being named one by one. */
class Draft {
  /** For each blank, the nearest others that have the same characters before them or after them. */
  similar = new Map();

  constructor(code, blanks) {
    this.text = code.split('');
    for (const place of blanks) this.text[place] = BLANK;
    this.shape = this.text.join('');
    for (const offset of [-SHORTEST_REPEAT, 0]) {
      const groups = new Map();
      for (const place of [...blanks].sort((a, b) => a - b)) {
        const key = this.shape.slice(place + offset, place + offset + SHORTEST_REPEAT + 1);
        if (!groups.get(key)?.push(place)) groups.set(key, [place]);
      }
      for (const group of groups.values()) {
        group.forEach((place, index) => {
          const near = group
            .slice(Math.max(0, index - PLACES_COMPARED), index + PLACES_COMPARED)
            .filter((other) => Math.abs(place - other) < WINDOW);
          this.similar.set(place, near.concat(this.similar.get(place) ?? []));
        });
      }
    }
  }

  /** How many characters around two places are alike, or may yet become so. */
  likeness(first, second) {
    const { shape, text } = this;
    let length = 1;
    for (const direction of [-1, 1]) {
      for (let step = 1; step <= LONGEST_COMPARED; step++, length++) {
        const a = first + direction * step;
        const b = second + direction * step;
        if (shape[a] !== shape[b] || (text[a] !== text[b] && text[a] !== BLANK && text[b] !== BLANK)) break;
      }
    }
    return length;
  }

  /** What each name would save at a place, by the best repeat that it would make. */
  savingsAt(place) {
    const savings = new Map();
    for (const other of this.similar.get(place)) {
      const name = this.text[other];
      if (name === BLANK) continue;
      const nearness = -WEIGHT_OF_DISTANCE * Math.log(Math.abs(place - other) / WINDOW);
      const saving = this.likeness(place, other) - SHORTEST_REPEAT + nearness;
      if (saving > (savings.get(name) ?? 0)) savings.set(name, saving);
    }
    return savings;
  }

  rename(variable, name) {
    variable.name = name;
    for (const place of variable.places) this.text[place] = name;
  }
}

/** The letter that saves most among those that a variable may have, if any is left. */
function bestLetter({ places, rivals }, draft) {
  const taken = new Set([...rivals].map(({ name }) => name));
  const savings = places.map((place) => draft.savingsAt(place));
  let best = { score: -Infinity };
  for (const [rank, letter] of LETTERS.entries()) {
    if (taken.has(letter)) continue;
    const cost = WEIGHT_OF_RARITY * Math.log(rank + 1);
    const score = savings.reduce((sum, at) => sum + (at.get(letter) ?? 0) - cost, 0);
    if (score > best.score) best = { letter, score };
  }
  return best.letter;
}

/** Gives the one-letter local variables of minified code the letters that compress best. */
export function withRepeatingNames(code) {
  // Code in a string could name a variable.
  if (/\beval\(/.test(code)) return code;
  const variables = variablesIn(code).filter(({ name }) => name === BLANK);
  const draft = new Draft(
    code,
    variables.flatMap(({ places }) => places),
  );
  const words = new Set(code.match(/[\w$]+/g));
  let spares = 0;
  const spareName = () => {
    const name = `$${spares++}`;
    return words.has(name) ? spareName() : name;
  };
  // In the first round, a variable can be compared only with those before it.
  for (let round = 0; round < ROUNDS; round++) {
    for (const variable of variables) {
      draft.rename(variable, BLANK);
      draft.rename(variable, bestLetter(variable, draft) ?? spareName());
    }
  }
  return draft.text.join('');
}
