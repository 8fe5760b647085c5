import { parseArgs, type ParseArgsConfig } from 'node:util';

/** Prints what is wrong with the arguments, and exits with status 2. */
export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** The command's arguments. If they are not understood, it prints the usage and exits. */
export function readArguments<const Config extends ParseArgsConfig>(
  usage: string,
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    return refuse(`${(error as Error).message}\nUsage: ${usage}`);
  }
}

/** The value of an option that counts something. */
export function countOption(name: string, value: string): number {
  return /^[1-9]\d*$/.test(value)
    ? Number(value)
    : refuse(`--${name} must be a whole number from 1, not "${value}".`);
}
