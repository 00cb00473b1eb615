import { defineWords } from '@/server/words';

export const signInWords = defineWords({
  title: ['Sign in', 'Connexion'],
  signIn: ['Sign in', 'Se connecter'],
  name: ['Name', 'Nom'],
  password: ['Password', 'Mot de passe'],
  wrong: ['The name or the password is wrong.', 'Le nom ou le mot de passe est incorrect.'],
  tooMany: [
    'Too many attempts. Try again in {minutes, plural, one {# minute} other {# minutes}}.',
    'Trop de tentatives. Réessayez dans {minutes, plural, one {# minute} other {# minutes}}.',
  ],
  failed: [
    'The server did not sign you in. Try again; if it goes on, its log has the cause.',
    'Le serveur n’a pas pu vous connecter. Réessayez ; si l’erreur persiste, son journal en donne la cause.',
  ],
  sso: ['Use single sign-on', 'Utiliser l’authentification unique'],
  ssoWith: ['Continue with {label}', 'Continuer avec {label}'],
  or: ['or with a password', 'ou avec un mot de passe'],
  noGroup: [
    'You are in no group that has access to edicycle. Ask an administrator to add you to one.',
    'Vous n’appartenez à aucun groupe ayant accès à edicycle. Demandez à un administrateur de vous y ajouter.',
  ],
  disabled: [
    'Your account here is disabled. An administrator can enable it.',
    'Votre compte est désactivé ici. Un administrateur peut le réactiver.',
  ],
  ssoFailed: [
    'Single sign-on did not go through. Try again; if it goes on, the server’s log has the cause.',
    'L’authentification unique n’a pas abouti. Réessayez ; si l’erreur persiste, le journal du serveur en donne la cause.',
  ],
  usesSso: ['You use single sign-on', 'Vous utilisez l’authentification unique'],
  passwordAt: [
    'Your password and your role are set at {issuer}.',
    'Votre mot de passe et votre rôle sont gérés sur {issuer}.',
  ],
  hint: [
    'The first start printed the password of <code>admin</code> in the terminal. For a new one, run <code>npx edicycle user password --name admin</code>',
    'Le premier démarrage a affiché le mot de passe de <code>admin</code> dans le terminal. Pour en changer, lancez <code>npx edicycle user password --name admin</code>',
  ],
});
