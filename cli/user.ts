import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { generatePassword } from '../server/auth/passwords';
import { ROLES, type Role } from '../server/auth/roles';
import { listUsers } from '../server/auth/users';
import { changeAccess, roleOption } from './access';
import { print, withServices } from './shared';
import { lines, table } from './terminal';

interface Options {
  name: string;
  role: Role;
  passwordStdin?: true;
}

/** A password is never an argument, which other users and the shell's history would see. */
async function choosePassword({ passwordStdin }: Options): Promise<string> {
  return passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : generatePassword();
}

function reportPassword(command: Command, { name, passwordStdin }: Options, password: string, done: string): void {
  if (passwordStdin) print(command, { name }, () => lines([done]));
  else print(command, { name, password }, () => lines([done, `Password: ${password}`]));
}

async function add(options: Options, command: Command): Promise<void> {
  const { name, role } = options;
  const password = await choosePassword(options);
  await changeAccess(command, ({ addUser }) => addUser, { name, role, password });
  reportPassword(command, options, password, `Added ${name} as ${role}.`);
}

async function changePassword(options: Options, command: Command): Promise<void> {
  const { name } = options;
  const password = await choosePassword(options);
  await changeAccess(command, ({ resetPassword }) => resetPassword, { name, password });
  reportPassword(command, options, password, `${name} has a new password, and is signed out everywhere.`);
}

async function changeRole({ name, role }: Options, command: Command): Promise<void> {
  await changeAccess(command, ({ changeRole }) => changeRole, { name, role });
  print(command, { name, role }, () => lines([`${name} is now ${role}.`]));
}

async function disable({ name }: Options, command: Command): Promise<void> {
  await changeAccess(command, ({ disableAccount }) => disableAccount, { name });
  print(command, { name, disabled: true }, () => lines([`${name} is disabled, and signed out everywhere.`]));
}

async function enable({ name }: Options, command: Command): Promise<void> {
  await changeAccess(command, ({ enableAccount }) => enableAccount, { name });
  print(command, { name, disabled: false }, () => lines([`${name} can sign in again.`]));
}

async function list(_options: unknown, command: Command): Promise<void> {
  const items = await withServices(command, listUsers);
  const rows = items.map(({ name, role, createdAt, disabled, issuer }) => [
    name,
    role,
    createdAt,
    disabled ? 'yes' : 'no',
    issuer,
  ]);
  print(command, { items }, () => lines(table(['NAME', 'ROLE', 'CREATED', 'DISABLED', 'SINGLE SIGN-ON'], rows)));
}

export function register(program: Command): void {
  const user = program.command('user').description("manage the console's users");
  const about = (action: string, description: string) =>
    user.command(action).description(description).requiredOption('--name <name>', 'the name to sign in with');
  const fromInput = ['--password-stdin', 'read the password from standard input, in place of making one'] as const;

  about('add', 'add a user, and print the password')
    .addOption(roleOption(ROLES))
    .option(...fromInput)
    .action(add);
  user.command('list').description('list the users').action(list);
  about('role', "change a user's role").addOption(roleOption(ROLES)).action(changeRole);
  about('password', 'give a user a new password, and end their sessions')
    .option(...fromInput)
    .action(changePassword);
  about('disable', 'keep a user from signing in, and end their sessions').action(disable);
  about('enable', 'let a disabled user sign in again').action(enable);
  for (const command of user.commands) command.option('--json', 'print one JSON value');
}
