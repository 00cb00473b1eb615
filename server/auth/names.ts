import { Refusal } from './refusal';

const NAME = /^[^\p{Cc}\p{Cs}]{1,100}$/u;

export function isName(name: string): boolean {
  return NAME.test(name);
}

export function demandName(name: string): string {
  if (!isName(name)) throw new Refusal(400, 'A name has 1 to 100 characters, and no control characters.');
  return name;
}
