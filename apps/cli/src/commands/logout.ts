import { defineCommand } from '../command.js'

export const command = defineCommand({
  usage: 'SERVER',
  arity: [1, 1],
  details: 'Deletes the stored tokens, and asks their issuer to revoke them.',
  flags: {},
  takes: 'config',
  examples: ['sluice logout linear'],
  async run({ args: [server = ''], flags, out, session }): Promise<void> {
    const caller = (await session.gateway()).caller()
    caller.requireServer(server)
    const removed = await caller.view.catalog.logOut(server)
    if (flags.json) out.json({ server, loggedIn: false, removed })
    else out.note(removed ? `Logged out of ${server}.` : `There was no login to ${server}.`)
  },
})
