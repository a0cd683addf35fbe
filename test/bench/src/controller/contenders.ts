import { fileURLToPath } from 'node:url'
import { connectController, processTree, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { median, timed } from '../measure.js'

export interface Sample {
  ms: number
  rssMb: number
  /** Items in the answer. */
  count: number
}

/** The first call of a fresh controller, over MCP. */
export async function controllerCall(sandbox: Sandbox, tool: string, args: object): Promise<Sample> {
  const { client, call, pid } = await connectController(sandbox.env)
  let answer = {}
  const ms = await timed(async () => {
    answer = await call(tool, args)
  })
  const rssMb = processTree(pid)[0]?.rssMb ?? Number.NaN
  await client.close()
  return { ms, rssMb, count: Object.values(answer).filter(Array.isArray).flat().length }
}

export async function peerCall(sandbox: Sandbox, peers: string, name: string, args: unknown[]): Promise<Sample> {
  const probe = fileURLToPath(new URL('./controller-peer.js', import.meta.url))
  const options = { env: sandbox.env, extendEnv: false }
  return JSON.parse((await execa(process.execPath, [probe, peers, name, JSON.stringify(args)], options)).stdout)
}

/** The median of three runs, each of which must return `count` items. */
export async function sample(count: number, run: () => Promise<Sample>): Promise<Sample> {
  const runs = [await run(), await run(), await run()]
  const wrong = runs.find((one) => one.count !== count)
  if (wrong) throw new Error(`Expected ${count} items, got ${wrong.count}.`)
  return { count, ms: median(runs.map(({ ms }) => ms)), rssMb: median(runs.map(({ rssMb }) => rssMb)) }
}
