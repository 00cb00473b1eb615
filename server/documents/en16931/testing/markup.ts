const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function nested(path, content, attributes) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');
  return path
    .split('/')
    .reduceRight(
      (inner, name, depth, names) => `<${name}${depth === names.length - 1 ? written : ''}>${inner}</${name}>`,
      content,
    );
}

/** Nested elements around a text, or nothing if there is no text. */
export const value = (path, text, attributes = {}) =>
  text === undefined ? '' : nested(path, escaped(text), attributes);

/** Nested elements around other elements, one to a line. */
export const group = (path, children, attributes = {}) =>
  nested(path, `\n${children.flat(2).filter(Boolean).join('\n')}\n`, attributes);

export const identifier = (path, id, attribute = 'schemeID') => value(path, id?.value, { [attribute]: id?.scheme });
