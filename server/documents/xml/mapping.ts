import type { Identifier, PaymentInstruction } from '../en16931/invoice';
import type { XmlElement } from './element';

export function identifierOf(value: XmlElement, schemeAttribute = 'schemeID'): Identifier {
  return { value, scheme: value.attribute(schemeAttribute) };
}

/** Reads the element at a path, if there is one. */
export function optional<Value>(parent: XmlElement | undefined, path: string, read: (element: XmlElement) => Value) {
  const element = parent?.find(path);
  return element && read(element);
}

export function each<Value>(parent: XmlElement | undefined, path: string, read: (element: XmlElement) => Value) {
  return (parent?.findAll(path) ?? []).map((element) => read(element));
}

export const namesVat = (tax: XmlElement | undefined): boolean | undefined => tax && tax.text.toUpperCase() === 'VAT';

export function accountOf(at: XmlElement, idPaths: string[]): PaymentInstruction['accounts'][number] {
  const ids = idPaths.flatMap((path) => at.findAll(path));
  if (ids.length === 0) return { at, id: 'absent' };
  return { at, id: ids.some(({ text }) => text) ? 'given' : 'empty' };
}

export const cardOf = (number: XmlElement) => ({ at: number, length: number.text.length });
