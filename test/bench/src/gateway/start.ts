import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { countTokens } from '@sluice-mcp/catalog'
import { createSandbox, referenceServers, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { inTurn, printTable, timed } from '../measure.js'
import { type Contender, peers, peersFolder, type Servers, sluice, sluice2026 } from './contenders.js'
import { Trial } from './trial.js'

const LOOK_UP = ['navigate the browser to a url', 'playwright', 'browser_navigate'] as const

const fiveServers = (sandbox: Sandbox): Servers => ({
  everything: referenceServers.everything(),
  memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')),
  filesystem: referenceServers.filesystem(sandbox.project),
  thinking: referenceServers.thinking(),
  playwright: {
    command: process.execPath,
    args: [join(peersFolder, 'node_modules/@playwright/mcp/cli.js'), '--headless'],
  },
})

/** In an empty home: no stored catalog, no compiled code, no daemon. */
async function coldStart(contender: Contender): Promise<number> {
  const trial = new Trial(contender, fiveServers)
  return timed(() => trial.start()).finally(() => trial.remove())
}

async function tokensToSignature(trial: Trial): Promise<number> {
  const texts = [await trial.start()]
  for (const call of trial.contender.lookUp?.(...LOOK_UP) ?? []) texts.push(await trial.callUntil(call, 'navigate'))
  await sleep(3000) // Lets it store what it has listed.
  await trial.stop()
  return countTokens(texts.join('\n'))
}

export async function measureStart(): Promise<void> {
  const contenders = [sluice, sluice2026, ...peers]
  const empty = createSandbox()
  const bareNode = (): Promise<number> =>
    timed(() => execa(process.execPath, ['-e', '0'], { env: empty.env, extendEnv: false }))
  const cold = await inTurn(5, {
    node: bareNode,
    ...Object.fromEntries(contenders.map((each) => [each.name, () => coldStart(each)])),
  })

  const trials = contenders.map((contender) => new Trial(contender, fiveServers))
  const tokens: number[] = []
  const rss: number[] = []
  for (const trial of trials) {
    await tokensToSignature(trial)
    tokens.push(await tokensToSignature(trial))
    await trial.start()
    await sleep(3000)
    rss.push(await trial.rssMb())
    await trial.stop()
  }
  const again = (trial: Trial) => (): Promise<number> => timed(() => trial.start()).finally(() => trial.stop())
  const second = await inTurn(11, {
    node: bareNode,
    ...Object.fromEntries(trials.map((trial) => [trial.contender.name, again(trial)])),
  })
  for (const trial of trials) await trial.remove()
  empty.remove()

  const ms = (times: Record<string, number>, name: string): string =>
    `${Math.round(times[name] ?? 0)} (${((times[name] ?? 0) / (times.node ?? 0)).toFixed(2)}×)`
  printTable(
    `Five real servers; node -e 0 takes ${Math.round(second.node)} ms`,
    contenders.map(({ name }, at) => ({
      '': name,
      'First tools/list, cold, ms': ms(cold, name),
      'Second start, ms': ms(second, name),
      'Idle RSS of the tree, MB': rss[at] ?? 0,
      'Tokens to a callable signature': tokens[at] ?? 0,
    })),
  )
}
