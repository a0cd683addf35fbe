import { defineCommand } from '../command.js'
import { CliError } from '../error.js'
import { giveConsent, launchLines, revokeConsent } from '../project/consent.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details:
    'A project file that was found, not named, needs this once, and again when its servers or their env files change.',
  flags: { revoke: { type: 'boolean', help: 'take the consent back' } },
  takes: 'config',
  examples: ['sluice trust'],
  async run({ flags, out, session }): Promise<void> {
    if (session.configPath === undefined && session.hasClientServers) {
      throw new CliError('BAD_CONFIG', "There is no project file to trust. Your clients' own servers need no consent.")
    }
    const launches = session.read()
    const { config } = launches
    await (flags.revoke ? revokeConsent(config) : giveConsent(launches))
    if (flags.json) out.json({ config: config.path, trusted: !flags.revoke, servers: Object.keys(config.servers) })
    else if (flags.revoke) out.note(`${config.path} is no longer trusted. To end its servers: sluice daemon stop`)
    else out.unwrappedNote([`Trusted ${config.path}. It may run, as you:\n`, launchLines(config)])
  },
})
