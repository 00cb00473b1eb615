import { resolveEscalationAction } from '@/app/actions';
import type { CyclePage } from '@/server/queries/cycle-page';
import type { EscalationView } from '@/server/queries/views';
import { defineWords, say } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Callout } from '../ui/notice';
import { commonWords } from './common-words';
import { type PanelProps, panelOf } from './panels';
import { escalationWords } from './words';

const words = defineWords({
  title: ['Open escalations', 'Escalades ouvertes'],
  rung: [
    'Escalated: {reason} · Rung {level}, {audience, select, partner {a reminder for the partner} ticket {a business ticket} other {for an operator}},',
    'Escalade : {reason} · Niveau {level}, {audience, select, partner {relance du partenaire} ticket {ticket métier} other {pour un opérateur}},',
  ],
  resolve: ['Resolve', 'Clore'],
  resolving: [
    'This closes the escalation and keeps your note in the history. Nothing is sent to the partner.',
    'L’escalade est close et votre note reste dans l’historique. Rien n’est envoyé au partenaire.',
  ],
  accept: ['Accept', 'Accepter'],
  dispute: ['Dispute', 'Contester'],
});

/** These have a section of their own, with their own ways out. */
const OF_COMPENSATION = ['approval', 'compensation-failed'];

function Resolution({ cycle, escalation: { reason, subject } }: PanelProps & { escalation: EscalationView }) {
  const [t, common, language] = [useWords(words), useWords(commonWords), useLanguage()];
  const ruling = panelOf(cycle).rulings?.[reason];
  const dialog = (decision: 'accept' | 'dispute' | undefined, matter: string, consequence: string) => (
    <ActionDialog
      key={decision}
      label={t(decision ?? 'resolve')}
      title={`${t(decision ?? 'resolve')} ${matter}`}
      asks={common('note')}
      seen={cycle.version}
      action={(note, _, seen) =>
        resolveEscalationAction({ cycle: cycle.id, reason, subject: subject ?? undefined, note, decision, seen })
      }
    >
      {consequence}
    </ActionDialog>
  );
  if (!ruling) return dialog(undefined, reason, t('resolving'));
  return (['accept', 'dispute'] as const).map((decision) =>
    dialog(decision, say(ruling.matter, language), say(ruling[decision], language)),
  );
}

/** The rungs of a ladder share their reason, and are resolved together. Each ladder has its highest rung first. */
function laddersOf(cycle: CyclePage): Map<string, EscalationView[]> {
  const elsewhere = [...OF_COMPENSATION, ...(panelOf(cycle).alertsOf ?? [])];
  const ladders = new Map<string, EscalationView[]>();
  for (const rung of cycle.escalations.toSorted((one, other) => one.level - other.level)) {
    const key = JSON.stringify([rung.reason, rung.subject]);
    if (rung.open && !elsewhere.includes(rung.reason)) ladders.set(key, [rung, ...(ladders.get(key) ?? [])]);
  }
  return ladders;
}

export function OpenEscalations({ cycle }: PanelProps) {
  const [t, language] = [useWords(words), useLanguage()];
  const mayResolve = useMay('resolve');
  const ladders = laddersOf(cycle);
  return (
    ladders.size > 0 && (
      <section aria-label={t('title')} className="grid gap-2">
        {[...ladders].map(
          ([key, [highest, ...lower]]) =>
            highest && (
              <Callout
                key={key}
                tone={highest.audience === 'partner' ? 'late' : 'error'}
                action={mayResolve && <Resolution cycle={cycle} escalation={highest} />}
              >
                <p className="font-medium text-ink">{escalationWords(cycle, highest, language)}</p>
                {[highest, ...lower].map(({ level, audience, at }) => (
                  <p key={`${level} ${at}`} className="mt-0.5 text-xs">
                    {t('rung', { reason: highest.reason, level: String(level), audience })} <Timestamp at={at} />
                  </p>
                ))}
              </Callout>
            ),
        )}
      </section>
    )
  );
}
