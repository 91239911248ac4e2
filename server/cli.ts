#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import packageJson from '../package.json' with { type: 'json' };
import { UsageError } from './commands/arguments.ts';
import { backupCommand, restoreCommand } from './commands/backup.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';
import { tablesCommand } from './commands/tables.ts';

const program = new Command('virus-lab')
  .description(packageJson.description)
  .version(packageJson.version)
  .addCommand(serveCommand(fileURLToPath(new URL('client', import.meta.url))), { isDefault: true })
  .addCommand(simulateCommand(new URL('worker.js', import.meta.url)))
  .addCommand(tablesCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand());

/** An error is one line, also where Commander adds a suggestion or a value holds a line break. */
function keepErrorsToOneLine(command: Command): void {
  command.configureOutput({
    outputError: (text, write) => write(`${text.trim().replace(/\s*\n\s*/g, ' ')}\n`),
  });
  command.commands.forEach(keepErrorsToOneLine);
}
keepErrorsToOneLine(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  program.error(`error: ${error.message}`);
}
