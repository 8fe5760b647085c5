// Checking an object's fields with Valibot, with messages for people who wrote them by hand.
// Schemas are made by functions, so that a bundle which makes no book drops Valibot.
import { quote } from '@puzzles/grid/internal';
import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { BookError } from './book-error';

/** The fields of an object. Each schema's message says what is allowed, to follow "This must be". */
export type Fields = Record<string, v.GenericSchema>;

/** No name of a field or of a choice is nearly this long. */
const LONGEST_NAME = 40;

/** Such as `a, b or c`. */
function either(names: readonly unknown[]): string {
  return names.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}

/** The one of `names` that `written` is probably a slip for. */
function nearestName(written: string, names: readonly string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const [slip, candidates] = [bare(written.slice(0, LONGEST_NAME)), names.map(bare)];
  const nearest = closest(slip, candidates);
  // Two letters that changed places count as two edits.
  const isNear = distance(slip, nearest) <= Math.min(2, slip.length / 2);
  return isNear ? names[candidates.indexOf(nearest)] : undefined;
}

/** The schema of a text. */
export function text(): v.GenericSchema {
  return v.string('text in double quotes');
}

/** The schema of `true` or `false`. */
export function flag(): v.GenericSchema {
  return v.boolean('true or false');
}

/** The schema of a whole number in a range. */
export function whole({ min, max }: { min: number; max: number }): v.GenericSchema {
  const allowed = `a whole number from ${min} to ${max.toLocaleString('en')}`;
  return v.pipe(v.number(allowed), v.integer(allowed), v.minValue(min, allowed), v.maxValue(max, allowed));
}

/** The schema of one of some values. */
export function oneOf(choices: readonly (string | number)[]): v.GenericSchema {
  return v.picklist(choices, either(choices.map(quote)));
}

/** The same fields, each of which may be left out. */
export function optional(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, v.optional(schema)]));
}

/** The place of a field or an item, within the place of what holds it. */
export function placeIn(place: string, key: unknown): string {
  if (typeof key === 'number') return `${place}[${key}]`;
  if (!/^[\w$-]{1,40}$/.test(String(key))) return `${place}[${quote(key)}]`;
  return place ? `${place}.${key}` : String(key);
}

/** The refusal of a value. */
export function badValue(place: string, message: string): BookError {
  return new BookError('BAD_OPTION', place, { kind: 'value' }, message);
}

/** The refusal of something that is left out. */
export function missing(place: string, message: string): BookError {
  return new BookError('BAD_OPTION', place, { kind: 'missing' }, message);
}

/** `value`, if it is an object, without its fields that are `undefined`. */
export function objectAt(place: string, value: unknown, what: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw badValue(place, `${what} must be an object in { }, not ${quote(value)}.`);
  }
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined));
}

/** Refuses a field that is not `known`. `explain` may know why it is not, in a sentence. */
export function refuseUnknown(
  place: string,
  object: object,
  known: readonly string[],
  explain?: (name: string) => string | undefined,
): void {
  const name = Object.keys(object).find((key) => !known.includes(key));
  if (name === undefined) return;
  const nearest = nearestName(name, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : `Use ${either(known)}.`;
  const message = explain?.(name) ?? `There is no such field. ${advice}`;
  throw new BookError('BAD_OPTION', placeIn(place, name), { kind: 'unknown' }, message);
}

/** A sentence on a text that is nearly right for `schema`, or nothing. */
function adviceOn(written: unknown, schema: v.GenericSchema): string {
  if (typeof written !== 'string') return '';
  if (/^(true|false|[1-9]\d*)$/.test(written) && v.is(schema, JSON.parse(written)))
    return ' Leave out the quotes.';
  const choices = 'options' in schema ? (schema.options as unknown[]) : [];
  const names = choices.filter((choice) => typeof choice === 'string');
  const nearest = names.length > 0 && nearestName(written, names);
  return nearest ? ` Did you mean "${nearest}"?` : '';
}

/** A copy of the `fields` of `object`, in their order. The first that is missing or wrong is refused. */
export function readFields(place: string, object: object, fields: Fields): Record<string, unknown> {
  const { issues, output } = v.safeParse(v.object(fields), object, { abortEarly: true });
  if (!issues) return output;
  const [{ path = [], input, message }] = issues;
  const keys = path.map(({ key }) => key);
  const at = keys.reduce<string>(placeIn, place);
  const schema = fields[String(keys[0])];
  if (input === undefined && keys.length === 1) {
    const allowed = v.safeParse(schema, undefined).issues?.[0].message;
    throw missing(at, `This is missing. It must be ${allowed}.`);
  }
  const inner = 'wrapped' in schema ? (schema.wrapped as v.GenericSchema) : schema;
  throw badValue(at, `This must be ${message}, not ${quote(input)}.${adviceOn(input, inner)}`);
}

/** A copy of `value`, if it is an object with just these fields. `what` names it, as in "A chapter". */
export function readObject(
  place: string,
  value: unknown,
  what: string,
  fields: Fields,
): Record<string, unknown> {
  const object = objectAt(place, value, what);
  refuseUnknown(place, object, Object.keys(fields));
  return readFields(place, object, fields);
}
