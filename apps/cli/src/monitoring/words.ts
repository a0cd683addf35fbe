// How the log, the figures and the status name things for people.
import { homedir } from 'node:os'
import { sep } from 'node:path'
import { traitsOf } from '@sluice-mcp/clients'

/** `2027-01-31 14:00:05`, in local time. */
export function localTime(iso: string): string {
  const time = new Date(iso)
  if (Number.isNaN(time.getTime())) return iso
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ')
}

export const duration = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`)

export const shortPath = (path: string): string =>
  (path + sep).startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path

/** The same for the paths in a sentence. */
export const withShortPaths = (text: string): string => text.replace(/(?<=^|[\s(])[^\s(]+/g, shortPath)

export const clientTitle = (name: string): string => traitsOf(name)?.title ?? name

export const plural = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`
