import type { JsonSchema } from '@/server/api/openapi';

interface Member {
  name: string;
  required: boolean;
  schema: JsonSchema | boolean;
}

/** In TypeScript's notation, which needs no translation. A `#` marks the name of a shape. */
function typeOf(schema: JsonSchema | boolean | undefined): string {
  if (typeof schema !== 'object') return 'any';
  if (schema.$ref) return `#${schema.$ref.split('/').at(-1)}`;
  const { anyOf, oneOf, enum: values, const: only, type, items, format, maxLength, properties } = schema;
  const choices = (anyOf ?? oneOf)?.map(typeOf) ?? values?.map((value) => JSON.stringify(value));
  if (choices) return [...new Set(choices)].join(' | ');
  if (only !== undefined) return JSON.stringify(only);
  if (Array.isArray(type))
    return type
      .map((each) => typeOf({ ...schema, type: each, maxLength: each === 'null' ? undefined : maxLength }))
      .join(' | ');
  if (type === 'array') return `Array<${Array.isArray(items) ? 'any' : typeOf(items)}>`;
  if (typeof schema.propertyNames === 'object')
    return `Record<${typeOf(schema.propertyNames)}, ${typeOf(schema.additionalProperties)}>`;
  if (properties && Object.keys(properties).length > 0) return `{ ${Object.keys(properties).join(', ')} }`;
  return `${format ?? type ?? 'any'}${maxLength ? ` (≤ ${maxLength})` : ''}`;
}

export function TypeOf({ schema }: Pick<Member, 'schema'>) {
  const pieces = typeOf(schema)
    .split(/(#\w+)/)
    .map((piece) =>
      piece.startsWith('#') ? (
        <a key={piece} href={piece} className="link underline">
          {piece.slice(1)}
        </a>
      ) : (
        piece
      ),
    );
  return <span className="reference text-muted">{pieces}</span>;
}

/** What stands between backquotes is code. */
const withCode = (words: string) =>
  words.split(/`(.*?)`/).map((piece, index) =>
    index % 2 ? (
      <code key={piece} className="reference">
        {piece}
      </code>
    ) : (
      piece
    ),
  );

/** Of a body that has several forms, the members of each. */
export function membersOf({ properties = {}, required = [], anyOf, oneOf }: JsonSchema): Member[] {
  const own = Object.entries(properties).map(([name, schema]) => ({ name, schema, required: required.includes(name) }));
  const all = [...own, ...(anyOf ?? oneOf ?? []).flatMap(membersOf)];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

interface MembersProps {
  title?: string;
  members: Member[];
  /** The word for a member that must be given, or for one that an answer may lack. */
  required?: string;
  optional?: string;
}

export function Members({ title, members, required, optional }: MembersProps) {
  if (members.length === 0) return null;
  return (
    <div>
      {title && <h3 className="mb-1 text-xs text-muted">{title}</h3>}
      <dl className="grid items-baseline gap-x-6 gap-y-0.5 sm:grid-cols-[12rem_1fr]">
        {members.map((member) => (
          <div key={member.name} className="contents">
            <dt className="reference">
              {member.name}{' '}
              <span className={`font-sans text-xs ${member.required ? 'text-late' : 'text-muted'}`}>
                {member.required ? required : optional}
              </span>
            </dt>
            <dd className="wrap-anywhere">
              <TypeOf schema={member.schema} />
              {typeof member.schema === 'object' && member.schema.description && (
                <span lang="en" className="ml-3">
                  {withCode(member.schema.description)}
                </span>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
