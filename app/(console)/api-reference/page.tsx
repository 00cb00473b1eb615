import { consolePage } from '@/app/console-page';
import { Members, membersOf, TypeOf } from '@/components/api-reference/members';
import { Badge } from '@/components/ui/badge';
import { PageHeading, Section } from '@/components/ui/layout';
import {
  answerOf,
  bodySchemaOf,
  type JsonSchema,
  parametersOf,
  rolesOf,
  shapes,
  subjectOf,
} from '@/server/api/openapi';
import { API_ROOT, routes } from '@/server/api/routes';
import { defineWords } from '@/server/words';

const words = defineWords({
  title: ['API reference', 'Référence de l’API'],
  subtitle: [
    'Every call is under {root}, with the header Authorization: Bearer TOKEN.',
    'Chaque appel est sous {root}, avec l’en-tête Authorization: Bearer TOKEN. Les résumés et les descriptions sont en anglais.',
  ],
  download: ['Download OpenAPI 3.1', 'Télécharger l’OpenAPI 3.1'],
  roles: ['Roles: {roles}', 'Rôles : {roles}'],
  parameters: ['Parameters', 'Paramètres'],
  body: ['Body, in JSON', 'Corps, en JSON'],
  bytes: ['The body is a file’s raw bytes.', 'Le corps est le contenu brut d’un fichier.'],
  answer: ['Answer', 'Réponse'],
  shapes: ['Shapes of answers', 'Formes des réponses'],
  optional: ['optional', 'facultatif'],
  required: ['required', 'requis'],
});

function Answer({ title, schema }: { title: string; schema?: JsonSchema }) {
  if (!schema) return null;
  if (schema.properties) return <Members title={title} members={membersOf(schema)} />;
  return (
    <div>
      <h3 className="mb-1 text-xs text-muted">{title}</h3>
      <TypeOf schema={schema} />
    </div>
  );
}

export default consolePage({ path: '/api-reference' }, ({ language }) => {
  const t = words(language);
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle', { root: API_ROOT })}>
        <a href={`${API_ROOT}/openapi.json`} download className="button">
          {t('download')}
        </a>
      </PageHeading>
      {[...new Set(routes.map(subjectOf))].map((subject) => (
        <Section key={subject} title={subject}>
          {routes
            .filter((route) => subjectOf(route) === subject)
            .map((route) => (
              <details key={route.method + route.path} className="px-4 not-first:border-t">
                <summary className="grid items-baseline gap-x-3 py-2 sm:grid-cols-[3rem_22rem_1fr]">
                  <span>
                    <Badge tone={route.method === 'GET' ? 'running' : 'late'}>{route.method}</Badge>
                  </span>
                  <span className="reference font-medium wrap-anywhere">{route.path}</span>
                  <span className="text-muted">{route.summary}</span>
                </summary>
                <div className="grid gap-3 pb-4 sm:pl-15">
                  <p>{t('roles', { roles: rolesOf(route).join(', ') })}</p>
                  <Members title={t('parameters')} members={parametersOf(route)} required={t('required')} />
                  <Members title={t('body')} members={membersOf(bodySchemaOf(route) ?? {})} required={t('required')} />
                  {route.body === 'bytes' && <p>{t('bytes')}</p>}
                  <Answer title={t('answer')} schema={answerOf(route)} />
                </div>
              </details>
            ))}
        </Section>
      ))}
      <Section title={t('shapes')}>
        {Object.entries(shapes).map(([name, schema]) => (
          <details key={name} className="px-4 not-first:border-t">
            <summary className="reference py-2 font-medium">{name}</summary>
            {/* A link to what is inside opens it. */}
            <div id={name} className="scroll-mt-28 pb-4 sm:pl-15">
              <Members members={membersOf(schema)} optional={t('optional')} />
            </div>
          </details>
        ))}
      </Section>
    </>
  );
});
