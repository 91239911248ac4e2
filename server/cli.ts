#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import packageJson from '../package.json' with { type: 'json' };
import { UsageError } from './commands/arguments.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';

const program = new Command('virus-lab')
  .description(packageJson.description)
  .version(packageJson.version)
  .addCommand(serveCommand(fileURLToPath(new URL('client', import.meta.url))), { isDefault: true })
  .addCommand(simulateCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  program.error(`error: ${error.message}`);
}
