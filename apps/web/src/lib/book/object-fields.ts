// A book file leaves out the fields that are not set, so a change must be able to take a field away.

/** A copy of `object` without some fields. */
export function without<Value extends object>(object: Value, names: readonly string[]): Value {
  return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name))) as Value;
}

/** A copy of `object` after a change, in which `undefined` takes the field away. */
export function withFields<Value extends object>(object: Value, change: Partial<Value>): Value {
  const unset = Object.entries(change).filter(([, field]) => field === undefined);
  return without(
    { ...object, ...change },
    unset.map(([name]) => name),
  );
}
