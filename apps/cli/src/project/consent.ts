import { hash } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Config, ServerEntry } from '@sluice-mcp/catalog'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
import { textIfAny } from '@sluice-mcp/user-files/paths'
import { CliError } from '../error.js'
import { type Output, styled, type Text } from '../shell/output.js'
import type { Environment } from '../shell/shell.js'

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

const consentFile = (path: string): string =>
  join(sluiceFolders().state, 'trusted', `${hash('sha256', path).slice(0, 32)}.json`)

const consentText = (path: string, digest: string): string => JSON.stringify({ format: FORMAT, path, digest })

/** Version 0.1 stored a Windows drive letter as it was typed. */
const spellingsOf = ({ path = '' }: Config): string[] => [
  ...new Set([path, path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase())]),
]

export const giveConsent = ({ config: { path = '' }, digest }: Launches): Promise<void> =>
  writePrivateFile(consentFile(path), consentText(path, digest))

export async function revokeConsent(config: Config): Promise<void> {
  for (const path of spellingsOf(config)) await rm(consentFile(path), { force: true })
}

export async function requireConsent(launches: Launches, out: Output): Promise<void> {
  const { config, digest } = launches
  const given = spellingsOf(config).find((path) => textIfAny(consentFile(path)))
  if (given !== undefined && textIfAny(consentFile(given)) === consentText(given, digest)) return
  const problem = given ? `The servers of ${config.path} have changed` : `${config.path} is not trusted yet`
  if (out.interactive) {
    out.unwrappedNote([`${problem}. It would run, as you:\n`, launchLines(config)])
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
    `: ${launchLine(entry) || '(left out; sluice doctor says why)'}`,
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
