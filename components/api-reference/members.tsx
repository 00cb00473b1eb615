import type { JsonSchema } from '@/server/api/openapi';

interface Member {
  name: string;
  required: boolean;
  schema: JsonSchema | boolean;
}

/** In TypeScript's notation, which needs no translation. */
function typeOf(schema: JsonSchema | boolean | undefined): string {
  if (typeof schema !== 'object') return 'any';
  const { anyOf, oneOf, enum: values, const: only, type, items, format, maxLength, properties } = schema;
  const choices = (anyOf ?? oneOf)?.map(typeOf) ?? values?.map((value) => JSON.stringify(value));
  if (choices) return [...new Set(choices)].join(' | ');
  if (only !== undefined) return JSON.stringify(only);
  if (type === 'array') return `Array<${Array.isArray(items) ? 'any' : typeOf(items)}>`;
  if (properties) return `{ ${Object.keys(properties).join(', ')} }`;
  return `${format ?? type ?? 'any'}${maxLength ? ` (≤ ${maxLength})` : ''}`;
}

/** Of a body that has several forms, the members of each. */
export function membersOf({ properties = {}, required = [], anyOf, oneOf }: JsonSchema): Member[] {
  const own = Object.entries(properties).map(([name, schema]) => ({ name, schema, required: required.includes(name) }));
  const all = [...own, ...(anyOf ?? oneOf ?? []).flatMap(membersOf)];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function Members({ title, members, required }: { title: string; members: Member[]; required: string }) {
  if (members.length === 0) return null;
  return (
    <div>
      <h3 className="mb-1 text-xs text-muted">{title}</h3>
      <dl className="grid gap-x-6 gap-y-0.5 sm:grid-cols-[12rem_1fr]">
        {members.map((member) => (
          <div key={member.name} className="contents">
            <dt className="reference">
              {member.name} {member.required && <span className="font-sans text-xs text-late">{required}</span>}
            </dt>
            <dd className="reference text-muted wrap-anywhere">{typeOf(member.schema)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
