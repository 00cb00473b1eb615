import { defineWords } from '@/server/words';

export const uploadWords = defineWords({
  tooLarge: [
    'It is too large: {size}, where the limit is {limit}.',
    'Il est trop gros : {size}, pour une limite de {limit}.',
  ],
  seeAll: ['See all {count, number} documents', 'Voir les {count, number} documents'],
  sending: ['Sending, {share, number, percent}', 'Envoi, {share, number, percent}'],
  noDocument: [
    'No document could be read from it. The file is kept.',
    'Aucun document n’a pu y être lu. Le fichier est conservé.',
  ],
  files: ['{count, plural, one {# file} other {# files}}:', '{count, plural, one {# fichier} other {# fichiers}} :'],
  outcome: [
    '{outcome, select, unsent {{count, number} not sent} unreadable {{count, number} unreadable} other {{count, plural, one {# document} other {# documents}} {outcome}}}',
    '{outcome, select, unsent {non envoyés} unreadable {illisibles} applied {documents appliqués} held {documents en attente} duplicate {doublons} rejected {documents rejetés} ignored {documents ignorés} other {documents écartés}} ({count, number})',
  ],
  progress: [
    'Sent {finished, number} of {count, plural, one {# file} other {# files}}',
    'Fichiers envoyés : {finished, number} sur {count, number}',
  ],
  stale: [
    'A document shown as held may have been applied since.',
    'Un document affiché en attente a pu être appliqué depuis.',
  ],
  title: ['Upload', 'Déposer des fichiers'],
  upload: ['Upload files', 'Déposer des fichiers'],
  drop: ['Drop files or folders to send them', 'Déposez des fichiers ou des dossiers pour les envoyer'],
  mayNot: ['Your role cannot send files', 'Votre rôle ne permet pas d’envoyer des fichiers'],
  unopened: ['The browser could not open it.', 'Le navigateur n’a pas pu l’ouvrir.'],
  lost: [
    'The connection failed. Send it again: a file that did arrive is not applied twice.',
    'La connexion a échoué. Renvoyez-le : un fichier déjà arrivé n’est pas appliqué deux fois.',
  ],
  unsent: ['Not sent', 'Non envoyé'],
  unreadable: ['Unreadable', 'Illisible'],
  reading: ['Reading…', 'Lecture…'],
  waiting: ['Waiting', 'En attente'],
  chooseFiles: ['Choose files', 'Choisir des fichiers'],
  chooseFolder: ['Choose a folder', 'Choisir un dossier'],
  dropAnywhere: ['Drop files or folders on any page', 'Déposez des fichiers ou des dossiers sur n’importe quelle page'],
  anyOrder: [
    'Send them as your partners do, in any order. A document sent twice changes nothing.',
    'Envoyez-les comme vos partenaires, dans n’importe quel ordre. Un document envoyé deux fois ne change rien.',
  ],
  results: ['Results', 'Résultats'],
  sent: ['Files sent', 'Fichiers envoyés'],
  clear: ['Clear the list', 'Vider la liste'],
});
