import { sumBy } from 'es-toolkit';
import type { BulkAction, BulkPreview } from '@/server/queries/queue/views';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../../language';

const words = defineWords({
  retryCycle: [
    '{count, plural, one {# cycle takes its} other {# cycles take their}} failed step again.',
    '{count, plural, one {# cycle rejoue son} other {# cycles rejouent leur}} étape en échec.',
  ],
  retryDelivery: [
    '{count, plural, one {# delivery is} other {# deliveries are}} sent again.',
    '{count, plural, one {# envoi est retenté} other {# envois sont retentés}}.',
  ],
  resolveCycle: [
    'The escalations of {count, plural, one {# cycle} other {# cycles}} are closed. Nothing is sent to partners.',
    'Les escalades de {count, plural, one {# cycle} other {# cycles}} sont closes. Rien n’est envoyé aux partenaires.',
  ],
  resolveDocument: [
    '{count, plural, one {# document is} other {# documents are}} dismissed, and will never be applied. An invoice among them that cannot go on is rejected for good.',
    '{count, plural, one {# document est écarté} other {# documents sont écartés}} définitivement. Une facture qui ne peut plus avancer est rejetée.',
  ],
  resolveFile: [
    '{count, plural, one {# unreadable file is} other {# unreadable files are}} dismissed.',
    '{count, plural, one {# fichier illisible est écarté} other {# fichiers illisibles sont écartés}}.',
  ],
  resolveEvent: [
    '{count, plural, one {# held event is} other {# held events are}} dropped for good.',
    '{count, plural, one {# événement en attente est abandonné} other {# événements en attente sont abandonnés}}.',
  ],
  resolveDelivery: [
    '{count, plural, one {# delivery is} other {# deliveries are}} dropped, and will never be sent.',
    '{count, plural, one {# envoi est abandonné} other {# envois sont abandonnés}} définitivement.',
  ],
  postpone: [
    '{count, plural, one {# cycle gets} other {# cycles get}} the new deadline. The escalations for missing the old one close.',
    '{count, plural, one {# cycle reçoit} other {# cycles reçoivent}} la nouvelle échéance. Les escalades pour retard sont closes.',
  ],
  assign: [
    '{count, plural, one {# item gets} other {# items get}} the assignee, in place of any other.',
    '{count, plural, one {# élément est attribué} other {# éléments sont attribués}}, même s’il y a déjà un responsable.',
  ],
  unfit: [
    '{count, plural, one {# item cannot take this action, and is} other {# items cannot take this action, and are}} skipped.',
    '{count, plural, one {# élément ne s’y prête pas et sera ignoré} other {# éléments ne s’y prêtent pas et seront ignorés}}.',
  ],
  gone: [
    '{count, plural, one {# has} other {# have}} left the queue since you selected, and will be skipped.',
    '{count, plural, one {# a quitté la file depuis la sélection et sera ignoré} other {# ont quitté la file depuis la sélection et seront ignorés}}.',
  ],
  worth: ['Worth {amounts}', 'Valeur : {amounts}'],
  more: ['and {count, number} more', 'et {count, number} de plus'],
});

const RESOLUTIONS = {
  cycle: 'resolveCycle',
  document: 'resolveDocument',
  file: 'resolveFile',
  event: 'resolveEvent',
  delivery: 'resolveDelivery',
} as const;

export const fitIn = ({ groups }: BulkPreview): number => sumBy(groups, ({ count }) => count);

export function Preview({ action, preview }: { action: BulkAction; preview: BulkPreview }) {
  const [t, format] = [useWords(words), useFormat()];
  const { total, groups, gone, amounts, names } = preview;
  const fit = fitIn(preview);
  const consequences =
    action === 'retry' || action === 'resolve'
      ? groups.map(({ subject, count }) =>
          t(action === 'resolve' ? RESOLUTIONS[subject] : subject === 'cycle' ? 'retryCycle' : 'retryDelivery', {
            count,
          }),
        )
      : [t(action, { count: fit })];
  const worth = amounts.map(({ amount, currency }) => format.money(amount, currency)).join(' + ');
  return (
    <div className="grid gap-1.5 rounded-md bg-sunken px-3 py-2.5 wrap-anywhere">
      {fit > 0 && consequences.map((sentence) => <p key={sentence}>{sentence}</p>)}
      {fit < total && <p className="text-late">{t('unfit', { count: total - fit })}</p>}
      {gone > 0 && <p className="text-late">{t('gone', { count: gone })}</p>}
      {fit > 0 && (
        <p className="text-xs text-muted">
          <span className="reference">{names.join(', ')}</span>{' '}
          {fit > names.length && t('more', { count: fit - names.length })}
          {worth && <span className="block tabular-nums">{t('worth', { amounts: worth })}</span>}
        </p>
      )}
    </div>
  );
}
