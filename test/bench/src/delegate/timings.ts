import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { referenceServers, type Sandbox } from '@sluice-mcp/test-kit'
import { inTurn, printTable, timed } from '../measure.js'
import { DELEGATES, startContender } from './contenders.js'

const TASK = 'Create entities in the knowledge graph.'
const CALL = {
  server: 'memory',
  tool: 'create_entities',
  args: { entities: [{ name: 'Sluice', entityType: 'project', observations: [] }] },
}

const memoryFile = ({ root }: Sandbox): string => join(root, 'memory.jsonl')

/** One write to the real memory server: by each CLI alone, and through `sluice run`. */
export async function timings(rounds: number): Promise<void> {
  const rows: Record<string, string | number>[] = []
  for (const via of DELEGATES) {
    const contender = await startContender(via, (sandbox) => ({ memory: referenceServers.memory(memoryFile(sandbox)) }))
    const file = memoryFile(contender.sandbox)
    const timeOf = (way: 'alone' | 'throughSluice') => async (): Promise<number> => {
      const ms = await timed(() => contender[way](TASK, CALL))
      if (!existsSync(file)) throw new Error(`${via} stored nothing (${way}).`)
      rmSync(file)
      return ms
    }
    try {
      // A CLI's first start unpacks and caches things.
      await timeOf('alone')()
      const { alone, run } = await inTurn(rounds, { alone: timeOf('alone'), run: timeOf('throughSluice') })
      rows.push({ Delegate: via, 'Alone, ms': alone, 'sluice run, ms': run, Ratio: run / alone })
    } finally {
      await contender.close()
    }
  }
  printTable(`One task with one call, the median of ${rounds}`, rows)
}
