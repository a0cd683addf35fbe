// What is remembered of the servers that go by one name, in one file.
// A server may list other things for another client or command line, so each such setup has its own place in the file.
import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writePrivateFileSync } from '@sluice-mcp/user-files'
import * as z from 'zod'

/** A definition, and the setups that it stands for. */
const variantSchema = z.object({
  definition: z.string(),
  setups: z.array(z.string()),
  /** A later setup's first listing, which nobody has accepted. For a setup that has listed before, it is a change. */
  isOnTrust: z.literal(true).optional(),
})

const itemSchema = z.object({
  /** Empty for the server's instructions. */
  name: z.string(),
  /** Seen first, or accepted since. The latest is last. */
  known: z.array(variantSchema).min(1),
  changed: z.array(variantSchema),
  /** It came after the server's first listing, and has not been accepted. */
  isNew: z.boolean(),
})

const setupSchema = z.object({
  id: z.string(),
  /** The name and the version that the server gave for itself. */
  product: z.string(),
  release: z.string(),
  /** When the listing was read that last changed the file. */
  readAt: z.number(),
})

const memorySchema = z.object({
  version: z.literal(1),
  server: z.string(),
  setups: z.array(setupSchema),
  /** The ids of setups that made room for newer ones. What such a setup lists next is no first listing. */
  dropped: z.array(z.string()).optional(),
  items: z.array(itemSchema),
})

export type Variant = z.infer<typeof variantSchema>
export type Item = z.infer<typeof itemSchema>
export type Memory = z.infer<typeof memorySchema>

export const INSTRUCTIONS = ''

export const emptyMemory = (server: string): Memory => ({ version: 1, server, setups: [], items: [] })

export const folderIn = (stateFolder: string): string => join(stateFolder, 'definitions')

export const pathFor = (stateFolder: string, server: string): string =>
  join(folderIn(stateFolder), `${hash('sha256', server).slice(0, 20)}.json`)

/** Nothing if there is no such file. Throws for one that cannot be read. */
export function readMemory(path: string): Memory | undefined {
  try {
    return memorySchema.parse(JSON.parse(readFileSync(path, 'utf8')), { jitless: true })
  } catch (cause) {
    if (['ENOENT', 'ENOTDIR'].includes((cause as NodeJS.ErrnoException).code ?? '')) return undefined
    const advice = 'Remove it, and the next definitions of its server count as the first.'
    throw new Error(`${path} is damaged, or from a later version of Sluice. ${advice}`, { cause })
  }
}

export const writeMemory = (path: string, memory: Memory): void => writePrivateFileSync(path, JSON.stringify(memory))

/** What a setup's definition is compared with. */
export const baselineFor = ({ known }: Item, setup: string | undefined): string =>
  ((known.find(({ setups }) => setups.some((id) => id === setup)) ?? known.at(-1)) as Variant).definition
