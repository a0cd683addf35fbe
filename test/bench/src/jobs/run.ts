import { hash } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { bins, createSandbox, listenOnLoopback, type ServerEntry } from '@sluice-mcp/test-kit'
import { type Conversation, type Shown, startConversation } from './conversation.js'
import { factsIn, type Job, type Side, type Task, type ToolCall } from './job.js'
import { Placeholders } from './placeholders.js'
import type { Outcome } from './script.js'
import { installPackages } from './servers.js'
import { readStats, type Stats } from './stats.js'

/** Playwright names its files by the time of day. */
const FILE_TIME = /\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z/g

export interface Turn extends Shown {
  sent: ToolCall
  /** The same, with placeholders. */
  call: ToolCall
  outcome: Outcome
}

/** One side of one job, after the calls that fetch its data. */
export interface Run {
  task: Task
  firstRequest: Conversation['firstRequest']
  arrival: Turn[]
  /** The call may hold placeholders. */
  read(call: ToolCall): Promise<Turn>
  /** What `sluice stats` says of the calls so far. */
  stats(): Promise<Stats>
  end(): Promise<void>
}

function serversFor(side: Side, name: string, server: ServerEntry): Record<string, ServerEntry> {
  if (side === 'alone') return { [name]: server }
  const gateway = (...args: string[]): ServerEntry => ({ command: process.execPath, args: [bins.gateway, ...args] })
  return {
    [name]: { ...server, ...gateway('wrap', '--name', name, '--', server.command, ...server.args) },
    sluice: gateway('results'),
  }
}

const mapStrings = (call: ToolCall, change: (text: string) => string): ToolCall =>
  JSON.parse(JSON.stringify(call), (_, value) => (typeof value === 'string' ? change(value) : value))

export async function startRun(job: Job, side: Side): Promise<Run> {
  const sandbox = createSandbox()
  const pages = new Map<string, string>()
  const site = await listenOnLoopback(({ url = '' }, response) => {
    response.writeHead(pages.has(url) ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' })
    response.end(pages.get(url))
  })
  const placeholders = new Placeholders({ root: sandbox.root, sandbox: basename(sandbox.root), origin: site.origin })
  let conversation: Conversation | undefined

  async function end(): Promise<void> {
    await conversation?.end()
    await site.close()
    sandbox.remove()
  }

  try {
    const folder = join(sandbox.project, 'data')
    mkdirSync(folder)
    const task = await job.prepare({ folder, packages: await installPackages(), pages, origin: site.origin })
    conversation = await startConversation(sandbox, serversFor(side, job.serverName, task.server), task.question)
    const { call: send, firstRequest } = conversation

    const takeTurn = async (call: ToolCall): Promise<Turn> => {
      const sent = mapStrings(call, (value) => placeholders.fill(value))
      const { text, isError } = await send(sent)
      placeholders.learnFrom(text)
      const lasting = placeholders.hide(text).replace(FILE_TIME, '')
      const outcome = { digest: hash('sha256', lasting).slice(0, 16), facts: factsIn(lasting, task.facts), isError }
      return { sent, call: mapStrings(sent, (value) => placeholders.hide(value)), text, isError, outcome }
    }

    const arrival: Turn[] = []
    for (const { tool, input } of task.calls) {
      const turn = await takeTurn({ tool: `mcp__${job.serverName}__${tool}`, input })
      if (turn.isError) throw new Error(`${job.name}, ${side}: ${tool} failed: ${turn.text}`)
      arrival.push(turn)
    }
    return { task, firstRequest, arrival, read: takeTurn, stats: () => readStats(sandbox), end }
  } catch (error) {
    await end()
    throw error
  }
}
