import { type Command, InvalidArgumentError, Option } from 'commander';
import { TOKEN_ROLES } from '../server/auth/roles';
import { listTokens, type NewToken } from '../server/auth/tokens';
import { changeAccess, roleOption } from './access';
import { print, withServices } from './shared';
import { counted, lines, table } from './terminal';

async function create({ name, role, partner }: NewToken, command: Command): Promise<void> {
  const token = await changeAccess(command, ({ issueToken }) => issueToken, { name, role, partner });
  print(command, { name, role, partner, token }, () => token);
}

async function list(_options: unknown, command: Command): Promise<void> {
  const items = await withServices(command, listTokens);
  const rows = items.map(({ id, name, role, partner, owner, suspended, createdAt, revokedAt }) => [
    id,
    name,
    role,
    partner,
    owner,
    createdAt,
    revokedAt ?? (suspended ? 'suspended' : null),
  ]);
  print(command, { items }, () =>
    lines(table(['ID', 'NAME', 'ROLE', 'PARTNER', 'MADE BY', 'CREATED', 'REVOKED'], rows)),
  );
}

async function revoke({ id, name }: { id?: number; name?: string }, command: Command): Promise<void> {
  const which = id ? { id } : { name: name ?? command.error('error: give --name or --id') };
  const revoked = await changeAccess(command, ({ revokeToken }) => revokeToken, which);
  print(command, { revoked }, () => `Revoked ${counted(revoked, 'token')}.`);
}

function parseId(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be an id from `edicycle token list`.');
  return Number(text);
}

export function register(program: Command): void {
  const token = program.command('token').description('manage API tokens');
  token
    .command('create')
    .description('print a new token; it cannot be shown again')
    .requiredOption('--name <name>', 'who uses it, as histories will say')
    .addOption(roleOption(TOKEN_ROLES))
    .option('--partner <identifier>', 'with the role partner: the one sender whose files it may send')
    .action(create);
  token.command('list').description('list the tokens, without their secrets').action(list);
  token
    .command('revoke')
    .description('revoke one token, or all of one name')
    .option('--name <name>', 'all the tokens of this name')
    .addOption(new Option('--id <id>', 'one token').argParser(parseId).conflicts('name'))
    .action(revoke);
  for (const command of token.commands) command.option('--json', 'print one JSON value');
}
