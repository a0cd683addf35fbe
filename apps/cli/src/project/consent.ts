import { hash } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Config, ServerEntry } from '@sluice-mcp/catalog'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
import { CliError } from '../error.js'
import { type Output, styled, type Text } from '../shell/output.js'
import type { Environment } from '../shell/shell.js'
import { textIfAny } from './lookups.js'

const FORMAT = 1

export interface Launches {
  config: Config
  /** Of every server's whole entry and env file: a variable such as NODE_OPTIONS runs code as surely as a command. */
  digest: string
}

export function launchesOf(config: Config, env: Environment, cwd: string): Launches {
  const envFiles = Object.keys(config.servers)
    .map((server) => config.envFileOf(server, env, cwd))
    .map((file) => file && textIfAny(file))
  return { config, digest: hash('sha256', JSON.stringify([config.servers, envFiles])) }
}

const consentPath = ({ path = '' }: Config): string =>
  join(sluiceFolders().state, 'trusted', `${hash('sha256', path).slice(0, 32)}.json`)

const consentText = ({ config, digest }: Launches): string =>
  JSON.stringify({ format: FORMAT, path: config.path, digest })

export const giveConsent = (launches: Launches): Promise<void> =>
  writePrivateFile(consentPath(launches.config), consentText(launches))

export const revokeConsent = (config: Config): Promise<void> => rm(consentPath(config), { force: true })

export async function requireConsent(launches: Launches, out: Output): Promise<void> {
  const { config } = launches
  const given = textIfAny(consentPath(config))
  if (given === consentText(launches)) return
  const problem = given ? `The servers of ${config.path} have changed` : `${config.path} is not trusted yet`
  if (out.interactive) {
    out.note([`${problem}. It would run, as you:\n`, launchLines(config)])
    if (await out.confirm('Trust it?')) return giveConsent(launches)
  }
  throw new CliError('UNTRUSTED', `${problem}, so nothing was run. Read it, then run: sluice trust`)
}

/** Variables and headers are named without their values, which may be secrets. */
export function launchLines(config: Config): Text {
  const entries = Object.entries(config.servers).filter(([name]) => !config.isDisabled(name))
  return entries.map(([name, entry], at) => [
    at > 0 ? '\n  ' : '  ',
    styled('bold', quoted(name)),
    `: ${launchLine(entry)}`,
  ])
}

const quoted = (word: unknown): string => (/^[\w@%+=:,./${}~-]+$/.test(`${word}`) ? `${word}` : JSON.stringify(word))

function launchLine({ command, args = [], cwd, env = {}, envFile, headers = {}, ...entry }: ServerEntry): string {
  const url = (entry.httpUrl ?? entry.url ?? entry.serverUrl)?.replace(/(?<=\/\/)[^/]*@|(?<=\?).+/g, '…')
  const details = { in: [cwd], variables: Object.keys(env), 'variables from': [envFile], headers: Object.keys(headers) }
  const notes = Object.entries(details).flatMap(([label, words]) =>
    words[0] === undefined ? [] : `(${label} ${words.map(quoted).join(', ')})`,
  )
  return [...[command, ...args, url].filter((word) => word !== undefined).map(quoted), ...notes].join(' ')
}
