import { defineWords } from '@/server/words';

export const signInWords = defineWords({
  title: ['Sign in', 'Connexion'],
  signIn: ['Sign in', 'Se connecter'],
  name: ['Name', 'Nom'],
  password: ['Password', 'Mot de passe'],
  wrong: ['The name or the password is wrong.', 'Le nom ou le mot de passe est incorrect.'],
  hint: [
    'The first start printed the password of <code>admin</code> in the terminal. For a new one, run <code>npx edicycle user password --name admin</code>',
    'Le premier démarrage a affiché le mot de passe de <code>admin</code> dans le terminal. Pour en changer, lancez <code>npx edicycle user password --name admin</code>',
  ],
});
