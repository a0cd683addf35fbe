// Usage: node play-host.js JOB SIDE. Started by play-job.js, it keeps one run alive between a player's moves.
import { randomUUID } from 'node:crypto'
import { json } from 'node:stream/consumers'
import { listenOnLoopback } from '@sluice-mcp/test-kit'
import { sendMessage } from 'execa'
import { chooseOne } from '../../choose.js'
import { JOBS } from '../all-jobs.js'
import { sideSchema, type ToolCall } from '../job.js'
import { type Run, startRun, type Turn } from '../run.js'
import { saveScript } from '../script.js'
import { type Move, moveSchema, type Opening } from './moves.js'

const IDLE_MS = 10 * 60_000
const READ_RESULT = 'mcp__sluice__read_result'

const job = chooseOne('job', JOBS, process.argv[2])
const side = sideSchema.parse(process.argv[3])

const showResult = ({ text, isError }: Turn): string => `=== ${isError ? 'Error' : 'Result'}\n${text}`

function openingText({ task, firstRequest, arrival }: Run): string {
  const definition = firstRequest.tools?.find(({ name }) => name === READ_RESULT)
  return [
    ...(definition ? [`=== You also have this tool\n${JSON.stringify(definition)}`] : []),
    `=== The user asks\n${task.question}`,
    ...arrival.map(
      (turn) => `=== You called ${turn.sent.tool} ${JSON.stringify(turn.sent.input)}\n${showResult(turn)}`,
    ),
  ].join('\n\n')
}

function callOf({ name, argument }: Move): ToolCall {
  if (name === 'Bash') return { tool: name, input: { command: argument } }
  if (name === 'read_result' && side === 'alone') throw new Error('The client alone has no read_result.')
  return { tool: name === 'read_result' ? READ_RESULT : name, input: JSON.parse(argument) }
}

async function host(run: Run): Promise<Opening> {
  const reads: Turn[] = []
  // A move can run a shell command, so only the one who started this run may make one.
  const secretPath = `/${randomUUID()}`
  const leave = (): Promise<void> => run.end().then(() => process.exit())
  const idle = setTimeout(leave, IDLE_MS)

  async function play(move: Move): Promise<string> {
    idle.refresh()
    if (move.name !== 'answer') {
      const turn = await run.read(callOf(move))
      reads.push(turn)
      return showResult(turn)
    }
    saveScript(job, side, {
      arrival: run.arrival.map(({ outcome }) => outcome),
      reads: reads.map(({ call, outcome }) => ({ call, outcome })),
      answer: move.argument,
    })
    void leave()
    return 'Saved.'
  }

  const { origin } = await listenOnLoopback(async (request, response) => {
    try {
      if (request.url !== secretPath) throw new Error('This is not the address of the run.')
      response.end(await play(moveSchema.parse(await json(request))))
    } catch (error) {
      response.writeHead(400).end(String(error))
    }
  })
  return { url: origin + secretPath, text: openingText(run) }
}

await sendMessage(await startRun(job, side).then(host, (error: unknown): Opening => ({ error: String(error) })))
