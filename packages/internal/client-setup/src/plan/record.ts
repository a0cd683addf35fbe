import { initRecordPath, readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { names } from '../schemas.js'
import type { Draft } from './draft.js'

const clientRecordSchema = z.object({
  id: z.string(),
  /** Those whose own files were edited. */
  projects: names,
  /** The servers that were named by `--anyway`. */
  anyway: names,
  /** Each is a file, then a path in it, where an empty list or object stood before `init` filled it. */
  wasEmpty: names,
  /** Those that the user's servers read. The CLI keeps them for its daemon. */
  variables: names,
  /** The config that SLUICE_CONFIG named. */
  namedConfig: z.string().optional(),
})
const recordSchema = z.object({
  version: z.literal(1, { error: 'this record is of another version of Sluice' }),
  clients: z.array(clientRecordSchema),
})

export type ClientRecord = z.infer<typeof clientRecordSchema>

/** The clients that are set up, the earliest first. Undo works without this record, only less tidily. */
export const readRecords = (stateFolder: string): ClientRecord[] =>
  readJsonFile(initRecordPath(stateFolder), recordSchema, { version: 1, clients: [] }).clients

export const setUpClients = (stateFolder: string): string[] => readRecords(stateFolder).map(({ id }) => id)

export const recordOf = (id: string, stateFolder: string): ClientRecord =>
  readRecords(stateFolder).find((record) => record.id === id) ?? clientRecordSchema.parse({ id })

/** Without a record, the client is taken off the list. */
export function draftRecord(draft: Draft, stateFolder: string, id: string, record?: ClientRecord): void {
  const records = new Map(readRecords(stateFolder).map((other) => [other.id, other]))
  if (record) records.set(id, record)
  else records.delete(id)
  const text = JSON.stringify({ version: 1, clients: [...records.values()] }, null, 2)
  draft.setText(initRecordPath(stateFolder), records.size > 0 ? text : undefined)
}
