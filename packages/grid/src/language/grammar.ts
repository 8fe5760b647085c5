type Items = readonly (string | number)[];

/** A language's lists and plurals. */
export interface Grammar {
  and(items: Items): string;
  or(items: Items): string;
  /** The form that agrees with a number, or with the length of a list. */
  plural(count: number | readonly unknown[], one: string, other: string): string;
}

/** Lists and plurals from `Intl`. Its objects are slow to make, so they are made once, when first needed. */
export function grammarOf(tag: string): Grammar {
  let and: Intl.ListFormat | undefined;
  let or: Intl.ListFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  return {
    and: (items) => (and ??= new Intl.ListFormat(tag)).format(items.map(String)),
    or: (items) => (or ??= new Intl.ListFormat(tag, { type: 'disjunction' })).format(items.map(String)),
    plural(count, one, other) {
      plurals ??= new Intl.PluralRules(tag);
      return plurals.select(typeof count === 'number' ? count : count.length) === 'one' ? one : other;
    },
  };
}
