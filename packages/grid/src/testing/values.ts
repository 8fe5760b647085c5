import fc from 'fast-check';

/** Values that a careless reader of JSON trips over. `String` throws on an object whose `toString` is no function. */
const AWKWARD_VALUES = [
  ...[null, true, false, 0, 1, 2, 7, -1, 0.5, 51, 1001, 2 ** 32, 1e308],
  ...['', ' ', '6', 'true', 'suguru', 'takuzu', 'master', 'constructor', '\ud800', 'x'.repeat(3000)],
  ...[[], {}, [[]], [null], [{}], [[{ toString: 1 }]], { toString: 1 }, { length: 1e9 }],
  JSON.parse('{"__proto__":{"game":"takuzu"}}'),
];
const AWKWARD_KEYS = ['__proto__', 'constructor', 'toString', 'length', '', 'x'.repeat(3000)];

/** Every object and array in a value, the value included. */
function holdersIn(value: unknown): object[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(holdersIn)];
}

/** Copies of the objects or arrays, with a few parts replaced, taken away, added, or copied from elsewhere in them. */
export function altered(values: fc.Arbitrary<object>): fc.Arbitrary<object> {
  const edit = fc.record({
    kind: fc.constantFrom('replace', 'replace', 'remove', 'add', 'copy'),
    places: fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat())),
    key: fc.constantFrom(...AWKWARD_KEYS),
    value: fc.constantFrom(...AWKWARD_VALUES),
  });
  return fc.tuple(values, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([original, edits]) => {
    const result = structuredClone(original);
    for (const { kind, places, key, value } of edits) {
      const holders = holdersIn(result);
      const [holder, other] = places.map((place) => holders[place % holders.length]);
      const entries = Object.entries(kind === 'copy' ? other : holder);
      if (entries.length === 0 || (kind === 'copy' && Array.isArray(holder))) continue;
      const [name, present] = entries[places[2] % entries.length];
      const isNew = kind === 'add' && !Array.isArray(holder);
      if (kind === 'remove') Reflect.deleteProperty(holder, name);
      else {
        // Assigning to `__proto__` would not make a field.
        Object.defineProperty(holder, isNew ? key : name, {
          value: structuredClone(kind === 'copy' ? present : value),
          ...{ enumerable: true, writable: true, configurable: true },
        });
      }
    }
    return JSON.parse(JSON.stringify(result));
  });
}
