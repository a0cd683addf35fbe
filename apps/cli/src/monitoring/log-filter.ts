import { resolve } from 'node:path'
import type { LogFilter } from '@sluice-mcp/call-log'
import { realPath } from '@sluice-mcp/user-files'
import type { Values } from '../command.js'
import { CliError } from '../error.js'

export const filterFlags = {
  server: { type: 'string', value: 'NAME', help: 'only this server' },
  project: { type: 'string', value: 'FOLDER', help: 'only calls made in this folder, or below it' },
  since: { type: 'string', value: 'TIME', help: 'from then on: 30m, 2h, 7d, 2027-01-31 or 2027-01-31T14:00' },
  until: { type: 'string', value: 'TIME', help: 'before then' },
} as const

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3600_000, d: 86_400_000, w: 604_800_000 }
const AGO = /^(\d{1,4}) ?([smhdw])$/
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/

export const readFilter = (flags: Values<typeof filterFlags>, cwd: string): LogFilter => ({
  server: flags.server,
  project: flags.project && realPath(resolve(cwd, flags.project)),
  since: readTime('since', flags.since),
  until: readTime('until', flags.until),
})

/** A time without a zone is local, as the log shows it. */
function readTime(flag: string, text: string | undefined): Date | undefined {
  if (text === undefined) return undefined
  const [, amount, unit = ''] = AGO.exec(text.trim()) ?? []
  if (amount) return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0))
  const [, day = '', clock = '00:00'] = DATE.exec(text.trim()) ?? []
  const time = new Date(`${day}T${clock}`)
  // `Date` would take the 31st of February for a day in March.
  if (!Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) return time
  throw new CliError('BAD_USAGE', `--${flag} takes a time such as 30m, 2h, 7d or 2027-01-31T14:00, not "${text}".`)
}
