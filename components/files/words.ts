import { defineWords } from '@/server/words';

export const fileWords = defineWords({
  files: ['Files', 'Fichiers'],
  file: ['File', 'Fichier'],
  unnamed: ['Unnamed file', 'Fichier sans nom'],
  read: ['Read', 'Lecture'],
  standard: ['Standard', 'Norme'],
  size: ['Size', 'Taille'],
  received: ['Received', 'Reçu'],
  by: ['By', 'Par'],
  reading: ['Being read', 'En cours de lecture'],
  dismissed: ['Dismissed', 'Écarté'],
  dismissal: ['Dismissed because', 'Motif de la mise à l’écart'],
  unreadable: ['Unreadable', 'Illisible'],
  readable: ['Readable', 'Lisible'],
  documents: [
    '{count, plural, one {# document} other {# documents}}',
    '{count, plural, one {# document} other {# documents}}',
  ],
  dismiss: ['Dismiss', 'Écarter'],
  dismissing: [
    'It stops asking for attention. Its bytes are kept.',
    'Il ne demande plus d’attention. Son contenu est conservé.',
  ],
  noMatch: ['No file matches these filters', 'Aucun fichier ne répond à ces filtres'],
  none: ['No files yet', 'Aucun fichier pour l’instant'],
  how: [
    'Every file is kept as it arrived, even one that cannot be read.',
    'Chaque fichier est conservé tel qu’il est arrivé, même illisible.',
  ],
  cut: [
    'This is the first {shown} of {size}. Open a document, or download the file, for the rest.',
    'Voici les premiers {shown} sur {size}. Pour la suite, ouvrez un document ou téléchargez le fichier.',
  ],
});
