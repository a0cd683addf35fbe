import { setTimeout as sleep } from 'node:timers/promises'
import { createSandbox, processTree, type Sandbox, textOf, WireClient } from '@sluice-mcp/test-kit'
import { inTurn } from '../measure.js'
import { bare2025, type Conversation } from './clients.js'
import type { Call, Contender, Servers } from './contenders.js'

/** One contender in a home of its own. */
export class Trial {
  readonly sandbox: Sandbox = createSandbox()
  readonly #launch: () => WireClient
  #client: WireClient | undefined
  #conversation: Conversation | undefined

  constructor(
    readonly contender: Contender,
    servers: (sandbox: Sandbox) => Servers,
  ) {
    const { command, args } = contender.launch(this.sandbox, servers(this.sandbox), contender.settings)
    this.#launch = () => new WireClient(command, args, { env: this.sandbox.env, cwd: this.sandbox.project })
  }

  /** Starts it, and gives what a conversation begins with: the instructions and the tool list. */
  async start(): Promise<string> {
    this.#client = this.#launch()
    this.#conversation = await (this.contender.client ?? bare2025)(this.#client)
    const { tools } = await this.#conversation.listTools()
    return `${this.#conversation.instructions ?? ''}${JSON.stringify(tools)}`
  }

  /** The result's text. A failed call is no measurement, so it throws. */
  async call([name, args]: Call): Promise<string> {
    const result = await this.#conversation?.callTool(name, args)
    if (!result || result.isError) throw new Error(`${this.contender.name}: ${JSON.stringify(result)?.slice(0, 300)}`)
    return textOf(result)
  }

  /** Repeats a call until its answer has this text: some gateways answer before their servers are up. */
  async callUntil(call: Call, expected: string): Promise<string> {
    for (let tries = 0; ; tries++) {
      const text = await this.call(call).catch(String)
      if (text.includes(expected)) return text
      if (tries === 100)
        throw new Error(`${this.contender.name} never answered with ${expected}: ${text.slice(0, 300)}`)
      await sleep(200)
    }
  }

  async rssMb(): Promise<number> {
    const roots = [this.#client?.child.pid, await this.contender.daemon?.pid(this.sandbox)]
    const tree = new Map(roots.flatMap((pid) => (pid ? processTree(pid) : [])).map(({ pid, rssMb }) => [pid, rssMb]))
    return [...tree.values()].reduce((sum, rss) => sum + rss, 0)
  }

  /** Some peers outlive their input, or leave their servers behind. A daemon stays, as it would for a user. */
  async stop(): Promise<void> {
    const { child, exited } = this.#client ?? {}
    if (!child?.pid) return
    const tree = processTree(child.pid).map(({ pid }) => pid)
    child.stdin.end()
    await Promise.race([exited, sleep(300)])
    for (const pid of this.contender.daemon ? [child.pid] : tree) {
      try {
        process.kill(pid, 'SIGKILL')
      } catch {} // It has ended by itself.
    }
    this.#client = undefined
  }

  async remove(): Promise<void> {
    await this.stop()
    await this.contender.daemon?.stop(this.sandbox)
    this.sandbox.remove()
  }
}

/** Each trial's median, by its contender's name. */
export const eachInTurn = (
  trials: Trial[],
  rounds: number,
  measure: (trial: Trial) => Promise<number>,
): Promise<Record<string, number>> =>
  inTurn(rounds, Object.fromEntries(trials.map((trial) => [trial.contender.name, () => measure(trial)])))
