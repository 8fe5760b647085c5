// Checks the fields of a stored form one by one, so that a damaged field costs no other.
import { GENERATED_SIDES } from '@puzzles/grid';

/** Whether a field may have this value. */
export type Check = (value: unknown) => boolean;

export function oneOf(...values: unknown[]): Check {
  return (value) => values.includes(value);
}

export function between(min: number, max: number): Check {
  return (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
}

export function listOf(length: number, check: Check): Check {
  return (value) => Array.isArray(value) && value.length === length && value.every(check);
}

export const isFlag = oneOf(true, false);
export const isSide = between(GENERATED_SIDES.min, GENERATED_SIDES.max);

/** The fields of `source` that pass their checks. */
export function validFields(checks: Record<string, Check>, source: unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = Object(source);
  const valid = Object.entries(checks).filter(([name, check]) => check(fields[name]));
  return Object.fromEntries(valid.map(([name]) => [name, fields[name]]));
}
