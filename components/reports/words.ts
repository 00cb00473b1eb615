import { defineWords } from '@/server/words';

/** What several reports say. */
export const reportWords = defineWords({
  cycles: ['{count, plural, one {# cycle} other {# cycles}}', '{count, plural, one {# cycle} other {# cycles}}'],
  figure: [
    '{what}: {count, plural, one {# cycle} other {# cycles}}',
    '{what} : {count, plural, one {# cycle} other {# cycles}}',
  ],
  state: ['State', 'État'],
  process: ['Process', 'Processus'],
  period: ['Period', 'Période'],
  since: ['Since {day}', 'Depuis le {day}'],
  reports: ['Reports', 'Rapports'],
  scorecards: ['Scorecards', 'Évaluations'],
  atRisk: ['Likely to be late', 'Retards probables'],
  noRisk: ['No cycle looks likely to miss its deadline.', 'Aucun cycle ne semble devoir manquer son échéance.'],
  riskRule: [
    'From the point that each of these has reached, its partner has been late at least half of the time.',
    'Au stade atteint par chacun de ces cycles, son partenaire a été en retard au moins une fois sur deux.',
  ],
  whenReports: [
    'Reports begin with the first cycle that is not a test.',
    'Les rapports commencent au premier cycle qui n’est pas un test.',
  ],
  nothingYet: ['Nothing to report yet', 'Rien à mesurer pour l’instant'],
});
