import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { type JsonObject, messageOf } from '@sluice-mcp/wire'
import { inOrder, isSame } from './definition.js'
import { relaxesMarks } from './marks.js'
import { baselineFor, folderIn, INSTRUCTIONS, type Item, type Memory, readMemory, writeMemory } from './memory.js'
import { without } from './observe.js'

export interface Change {
  server: string
  /** Unset for the server's instructions. */
  tool: string | undefined
  /** Unset for a new tool. Keys are sorted, so that the two can be compared line by line. */
  before: JsonObject | undefined
  after: JsonObject
  /** It claims to be safer than it was. Its old marks stay in force until it is accepted. */
  relaxesMarks: boolean
}

/** Whether a change is meant. A server's instructions have no tool. */
type Selection = (server: string, tool: string | undefined) => boolean

interface Findings {
  changes: Change[]
  /** A sentence for each file that cannot be read. */
  problems: string[]
}

/** What servers have listed that differs from what is accepted. No server is asked. */
export function listChanges(stateFolder: string, isSelected: Selection): Findings {
  const { files, problems } = readFolder(stateFolder)
  return { changes: files.flatMap(({ memory }) => changesIn(memory, isSelected)), problems }
}

/** Accepts them, and gives those that it accepted. */
export function acceptChanges(stateFolder: string, isSelected: Selection): Findings {
  const { files, problems } = readFolder(stateFolder)
  const changes = files.flatMap(({ path, memory }) => {
    const found = changesIn(memory, isSelected)
    const items = memory.items.map((item) => (isSelected(memory.server, toolOf(item)) ? accepted(item) : item))
    if (found.length > 0) writeMemory(path, { ...memory, items })
    return found
  })
  return { changes, problems }
}

/** The names of the servers that a gateway has offered since then, to within a day. */
export function serversSeenSince(stateFolder: string, since: Date): string[] {
  const { files } = readFolder(stateFolder)
  return files.filter(({ path }) => statSync(path).mtime >= since).map(({ memory }) => memory.server)
}

/** Each server that is remembered, and each of its tools as `SERVER/TOOL`. */
export function rememberedNames(stateFolder: string): string[] {
  return readFolder(stateFolder).files.flatMap(({ memory: { server, items } }) => [
    server,
    ...items.flatMap((item) => toolOf(item) ?? []).map((tool) => `${server}/${tool}`),
  ])
}

const toolOf = ({ name }: Item): string | undefined => (name === INSTRUCTIONS ? undefined : name)

function changesIn({ server, items }: Memory, isSelected: Selection): Change[] {
  return items
    .filter((item) => isSelected(server, toolOf(item)))
    .flatMap((item) => {
      const tool = toolOf(item)
      const additions = (item.isNew ? item.known : []).map(({ definition }) => {
        return { server, tool, before: undefined, after: inOrder(definition), relaxesMarks: false }
      })
      const edits = item.changed.map(({ definition, setups }) => {
        const baseline = baselineFor(item, setups[0])
        // They are the same if only another setup has listed the tool so far.
        const before = isSame(baseline, definition) ? undefined : inOrder(baseline)
        return { server, tool, before, after: inOrder(definition), relaxesMarks: relaxesMarks(definition, baseline) }
      })
      return [...additions, ...edits]
    })
}

function accepted(item: Item): Item {
  const known = [
    ...without(
      item.known,
      item.changed.flatMap(({ setups }) => setups),
    ),
    ...item.changed,
  ]
  return { name: item.name, known, changed: [], isNew: false }
}

function readFolder(stateFolder: string): { files: { path: string; memory: Memory }[]; problems: string[] } {
  const folder = folderIn(stateFolder)
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
  const problems: string[] = []
  const files = names.flatMap((name) => {
    const path = join(folder, name)
    try {
      const memory = readMemory(path)
      return memory ? { path, memory } : []
    } catch (error) {
      problems.push(messageOf(error))
      return []
    }
  })
  return { files: files.sort((a, b) => a.memory.server.localeCompare(b.memory.server)), problems }
}
