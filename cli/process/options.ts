import { InvalidArgumentError, Option } from 'commander';
import { checkFile } from '../check';
import { lines } from '../terminal';

export function parseVersion(text: string): number {
  const [, digits] = /^v?([1-9]\d{0,8})$/.exec(text) ?? [];
  if (digits) return Number(digits);
  throw new InvalidArgumentError('A version is a number, such as 2.');
}

/** An option that may be repeated, each time as `KEY=VALUE`. */
export function pairsOption(flags: string, description: string, example: string): Option {
  return new Option(flags, `${description} (may be repeated)`).argParser((text, pairs?: Record<string, string>) => {
    const [key, value, ...rest] = text.split('=').map((part) => part.trim());
    if (!key || !value || rest.length > 0) throw new InvalidArgumentError(`Write it as ${example}.`);
    if (pairs && Object.hasOwn(pairs, key)) throw new InvalidArgumentError(`${key} is given twice.`);
    return { ...pairs, [key]: value };
  });
}

export const mapOption = (): Option => pairsOption('--map <OLD=NEW>', 'the new name of a state', 'WAITING=PENDING');

export async function soundFile(file: string, name?: string) {
  const { source, definition, report } = await checkFile(file, name);
  if (!definition) throw new Error(lines(report));
  return { source, definition };
}
