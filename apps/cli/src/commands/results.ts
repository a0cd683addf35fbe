import { listStoredResults, purgeStoredResults, type StoredResult } from '@sluice-mcp/results'
import { defineCommand } from '../command.js'
import { plural } from '../monitoring/words.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details: 'A result is kept for a day, and read-result prints it. One without an id was stored by an earlier version.',
  flags: { purge: { type: 'boolean', help: 'remove them all now' } },
  examples: ['sluice results', 'sluice results --purge'],
  async run({ flags, out }): Promise<void> {
    const results = await (flags.purge ? purgeStoredResults() : listStoredResults())
    const bytes = results.reduce((sum, result) => sum + result.bytes, 0)
    const total = `${plural(results.length, 'stored result')}, ${kilobytes(bytes)}`
    if (flags.purge) return flags.json ? out.json({ removed: results.length, bytes }) : out.note(`Removed ${total}.`)
    if (flags.json) return out.json({ results: results.map(asJson), bytes })
    out.lines(results.map(asLine))
    out.note(`${total}.`)
  },
})

const ID_WIDTH = 38

const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000)} kB`

const timeOf = ({ storedAt }: StoredResult): string => new Date(storedAt).toISOString().replace(/\.\d+/, '')

const asJson = (result: StoredResult): object => ({
  id: result.id ?? null,
  source: result.source || null,
  bytes: result.bytes,
  storedAt: timeOf(result),
})

function asLine(result: StoredResult): string {
  const { id = '-', source = '', bytes } = result
  return [id.padEnd(ID_WIDTH), timeOf(result), kilobytes(bytes).padStart(9), source].join('  ').trimEnd()
}
