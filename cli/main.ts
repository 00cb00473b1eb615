import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import * as archive from './archive';
import * as backup from './backup';
import * as check from './check';
import * as doctor from './doctor';
import * as ingest from './ingest';
import * as inspect from './inspect';
import * as partners from './partners';
import * as privacy from './privacy';
import * as processes from './process';
import * as reference from './reference';
import * as serve from './serve';
import { FAULT, WRONG_USAGE } from './shared';
import * as token from './token';
import * as user from './user';
import * as verify from './verify';
import * as where from './where';

const commands = [
  serve,
  doctor,
  inspect,
  ingest,
  where,
  check,
  processes,
  verify,
  archive,
  backup,
  privacy,
  partners,
  reference,
  token,
  user,
];

const program = new Command('edicycle')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help for the usage.')
  .exitOverride();
for (const { register } of commands) register(program);

function addDataOption(command: Command): void {
  for (const subcommand of command.commands) addDataOption(subcommand);
  if (command.commands.length > 0) return;
  command.option('--data <dir>', 'the data folder (default: EDICYCLE_DATA, else data/ in the clone)');
}
addDataOption(program);

// A reader that has seen enough, such as `head`, must not cut the command short of its clean-up. Nor must a log
// on a full disk end the server.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (stream === process.stdout && error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    const plain = error instanceof Error && process.env.EDICYCLE_LOG !== 'debug';
    console.error(plain ? `edicycle: ${error.message}` : error);
    process.exitCode = FAULT;
  }
}

// Next and interrupted work leave timers behind, so the end is explicit, once the output is written.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit();
