import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { isReadOnly, readFileText, realPath, UserFileError } from '@sluice-mcp/user-files'
import type { Client, ServerList, Setup } from './client.js'
import { clients } from './clients/index.js'
import { Journal } from './journal.js'
import { isWithin, type Machine } from './machine.js'
import { Draft } from './plan/draft.js'
import type { Plan } from './plan/plan.js'
import { planMove } from './plan/plan-move.js'
import { planUndo } from './plan/plan-undo.js'
import type { MoveRequest, Target } from './plan/request.js'

export interface InitOptions {
  machine: Machine
  /** Sluice's own. */
  folders: { config: string; state: string }
  /** Where `sluice` looks for the user's config, the place for a new one first. */
  userConfigs: string[]
  undo?: boolean
  /** Also edits the files of the project in the working folder. */
  project?: boolean
  anyway: string[]
  gatewayCommand: MoveRequest['command']
}

export type Finding = { client: Client } & (
  | { plan: Plan; error?: undefined }
  | { plan?: undefined; error: UserFileError }
)

export const journalOf = (client: Client, { folders }: InitOptions): Journal =>
  new Journal(join(folders.state, 'backups', client.id))

function caught<Result>(work: () => Result): Result | UserFileError {
  try {
    return work()
  } catch (error) {
    if (error instanceof UserFileError) return error
    throw error
  }
}

/** A plan for each of these clients. One whose files are broken does not stand in the way of the others. */
export function survey(wanted: Client[], options: InitOptions): Finding[] {
  const setups = new Map(
    options.undo ? [] : clients.map((client) => [client, caught(() => client.read(options.machine))]),
  )
  const readers = [...setups].flatMap(([client, setup]) =>
    setup instanceof UserFileError ? [] : sitesInUse(setup).map(({ file }) => ({ client, file: realPath(file) })),
  )

  function planFor(client: Client): Plan {
    const draft = new Draft(readFileText)
    const earlier = journalOf(client, options).moves()
    const setup = setups.get(client)
    if (!setup) return planUndo(client, earlier, draft)
    if (setup instanceof UserFileError) throw setup
    const targets = sitesInUse(setup)
      .filter(({ scope, project = '' }) => scope !== 'project' || isWithin(options.machine.cwd, project))
      .map((site) => {
        const other = readers.find((reader) => reader.client !== client && reader.file === realPath(site.file))
        return targetOf(site, other?.client, options)
      })
    if (targets.length === 0) return { steps: [], changes: [], moves: [] }
    const { anyway, folders, userConfigs } = options
    const freeUserConfig = userConfigs.some((file) => lstatSync(file, { throwIfNoEntry: false }))
      ? undefined
      : userConfigs[0]
    const surroundings = {
      configFolder: folders.config,
      freeUserConfig,
      command: options.gatewayCommand,
      exists: existsSync,
    }
    return planMove({ client, setup, targets, anyway, earlier, ...surroundings }, draft)
  }

  return wanted.map((client) => {
    const plan = caught(() => planFor(client))
    return plan instanceof UserFileError ? { client, error: plan } : { client, plan }
  })
}

const sitesInUse = ({ sites }: Setup): ServerList[] => sites.filter(({ servers }) => Object.keys(servers).length > 0)

function targetOf(site: ServerList, otherReader: Client | undefined, { project }: InitOptions): Target {
  const shared = site.scope === 'project'
  const locks = [
    shared && !project && "a project's file may be shared with others. --project moves it",
    otherReader && `${otherReader.title} reads the same file, under rules of its own`,
    isReadOnly(site.file) && 'its file is read-only',
  ]
  const notes = [
    shared && "This file gets this machine's paths, and its servers go to your own folder. Do not commit the change.",
    shared && 'If the client asks you to approve the new entry, that approves every server that moves.',
    lstatSync(site.file).isSymbolicLink() && `This is a link: ${realPath(site.file)} gets this machine's paths.`,
  ]
  const given = (texts: (string | false | undefined)[]): string[] => texts.filter((text) => typeof text === 'string')
  return { site, locked: given(locks)[0], notes: given(notes) }
}
