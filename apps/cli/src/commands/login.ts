import { delimiter } from 'node:path'
import { pathFolders } from '@sluice-mcp/find-program'
import { defineCommand } from '../command.js'

export const command = defineCommand({
  usage: 'SERVER',
  arity: [1, 1],
  details: 'Opens the login page in your browser. A running gateway or daemon picks the login up by itself.',
  flags: {
    scope: { type: 'string', value: 'A,B', help: 'OAuth scopes to ask for, on top of the usual ones' },
    'no-browser': { type: 'boolean', help: 'only print the address of the login page' },
  },
  takes: 'config',
  examples: ['sluice login linear'],
  async run({ args: [server = ''], flags, shell, out, session }): Promise<void> {
    const caller = (await session.gateway()).caller()
    caller.requireServer(server)
    async function visit(url: string): Promise<void> {
      out.note(`To log in to ${server}, open this address in a browser on this machine:\n${url}`)
      await out.flush()
      if (flags['no-browser']) return
      // `open` leaves it to the system to find the browser's launcher, which must not be one in the working folder.
      process.env.PATH = pathFolders(process.env).join(delimiter)
      const { default: open } = await import('open')
      await open(url).catch(() => {}) // The address is on the screen.
    }
    await caller.view.catalog.logIn(server, {
      visit,
      scopes: flags.scope?.match(/[^\s,]+/g) ?? [],
      signal: shell.signal,
    })
    if (flags.json) out.json({ server, loggedIn: true })
    else out.note(`Logged in to ${server}.`)
  },
})
