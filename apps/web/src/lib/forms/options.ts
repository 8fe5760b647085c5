// The options of a `Select`: each is a value and its text.

/** The whole numbers from `first` to `last`. */
export function numberOptions(first: number, last: number): [number, string][] {
  return Array.from({ length: last - first + 1 }, (_, index) => [first + index, String(first + index)]);
}

/** The keys of a table of labels. */
export function labelOptions<Value extends string>(labels: Record<Value, string>): [Value, string][] {
  return Object.entries(labels) as [Value, string][];
}
