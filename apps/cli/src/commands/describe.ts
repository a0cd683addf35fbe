import { defineCommand } from '../command.js'
import { CliError } from '../error.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  flags: {},
  examples: ['sluice describe'],
  async run(): Promise<void> {
    throw new CliError('FAILED', 'describe is not built yet.')
  },
})
