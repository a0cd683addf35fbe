import { defineCommand } from '../command.js'
import { CliError } from '../error.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  flags: {},
  examples: ['sluice list-prompts'],
  async run(): Promise<void> {
    throw new CliError('FAILED', 'list-prompts is not built yet.')
  },
})
