/**
 * `make`, run only once for equal options. Tests and their files share a process, and many ask for the same seeded
 * puzzles. Each caller gets a copy of its own.
 */
export function remembered<Options extends object, Made>(make: (options: Options) => Made) {
  const made = new Map<string, Made>();
  return (options: Options): Made => {
    const key = JSON.stringify(Object.entries(options).sort());
    if (!made.has(key)) made.set(key, make(options));
    return structuredClone(made.get(key) as Made);
  };
}
