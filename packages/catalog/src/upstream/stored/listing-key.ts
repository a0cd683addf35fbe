import { hash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import type { Generation } from '@sluice-mcp/wire'
import type { Environment } from '../../config/expand.js'
import type { ResolvedServer } from '../../resolved-server.js'
import { isPlaceVariable, isSessionFolder, isSessionVariable } from './session-variables.js'

/** Whose a stored listing is, from coarse to fine. Each part is a hash, since what starts a server may hold secrets. */
export interface ListingKey {
  /** The command line or the URL. */
  program: string
  /** Its variables, headers and login, what the client can do, and its protocol generation. */
  settings: string
  /** The folder that it was started from, and the PATH there. */
  place: string
}

const digest = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 20)

export function listingKey({
  entry,
  launch,
  inherited,
  capabilities,
  login,
  generation,
  inPlace,
}: ResolvedServer): ListingKey {
  if (launch.type !== 'stdio') {
    return {
      program: digest(launch.url),
      settings: digest([launch, capabilities, login?.id, generation]),
      place: 'remote',
    }
  }
  // A wrapped server knows its client. That client may probe in one generation and go on in the other.
  const client = inPlace ? inPlace.clientInfo.name : generation
  const ownFolder = entry.cwd === undefined ? undefined : launch.cwd
  const { settings, place } = environmentKey(inherited)
  return {
    program: digest([launch.command, launch.args]),
    settings: digest([settings, launch.env, ownFolder, capabilities, client]),
    place: digest([place, launch.cwd]),
  }
}

/** Coarser than a listing's key, since it must outlast a shell: the program, and what the server knows of its client. */
export function setupKey({ launch, capabilities, inPlace }: ResolvedServer, generation: Generation): string {
  const client = [capabilities, generation, inPlace?.clientInfo.name]
  if (launch.type !== 'stdio') return digest([launch.url, client])
  // `node server.js` is another program in each project.
  const located = (word: string): string => (existsSync(resolve(launch.cwd, word)) ? resolve(launch.cwd, word) : word)
  return digest([[launch.command, ...launch.args].map(located), client])
}

type EnvironmentKey = Pick<ListingKey, 'settings' | 'place'>

/** The servers of one config share what they inherit. */
const environmentKeys = new WeakMap<Environment, EnvironmentKey>()

function environmentKey(env: Environment): EnvironmentKey {
  const known = environmentKeys.get(env)
  if (known) return known
  const names = Object.keys(env).sort()
  const settings = names.filter((name) => !isSessionVariable(name) && !isPlaceVariable(name))
  const places = names.filter(isPlaceVariable).map((name) => lastingFolders(env[name]))
  const key = { settings: digest(settings.map((name) => [name, env[name]])), place: digest(places) }
  environmentKeys.set(env, key)
  return key
}

function lastingFolders(list = ''): string[] {
  const folders = list.split(delimiter).filter((folder) => !isSessionFolder(folder))
  return folders.map(withoutLinks)
}

/** A version manager such as fnm gives each shell a link of its own to the same folder. */
function withoutLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}
