// Lets a model that has not seen a job's data play one side of it, a step at a time, and records its script for jobs.js.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text as readText } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { execaNode } from 'execa'
import { chooseOne } from './choose.js'
import { JOBS } from './jobs/all-jobs.js'
import { type Job, type Side, sideSchema } from './jobs/job.js'
import { moveSchema, openingSchema } from './jobs/play/moves.js'
import { loadScript } from './jobs/script.js'

const USAGE = `Usage: node play-job.js alone|sluice [JOB MOVE [ARGUMENT]]
Without a job, lists those that are left to play. Without ARGUMENT, reads it from stdin. The moves:
  start             shows the question, and the results as they arrive
  Bash COMMAND
  Read JSON, Grep JSON, read_result JSON
  answer TEXT       ends the job and saves its script`

const ADDRESSES = join(tmpdir(), 'sluice-bench-play')
const addressFile = (job: Job, side: Side): string => join(ADDRESSES, `${job.name}.${side}`)

async function start(job: Job, side: Side): Promise<string> {
  if (loadScript(job, side)) throw new Error('This side has a script. To play it again, delete that first.')
  const hostFile = fileURLToPath(new URL('./play-host.js', import.meta.url))
  const host = execaNode(hostFile, [job.name, side], { ipc: true, detached: true, stdio: 'ignore', reject: false })
  const opening = openingSchema.parse(await host.getOneMessage())
  if ('error' in opening) throw new Error(opening.error)
  mkdirSync(ADDRESSES, { recursive: true, mode: 0o700 })
  writeFileSync(addressFile(job, side), opening.url)
  return opening.text
}

async function play([sideName, jobName, name, argument]: string[]): Promise<string> {
  const side = sideSchema.safeParse(sideName).data
  if (!side) throw new Error(USAGE)
  if (!jobName) {
    const unplayed = Object.values(JOBS).filter((job) => !loadScript(job, side))
    return unplayed.map((job) => job.name).join('\n')
  }
  const job = chooseOne('job', JOBS, jobName)
  if (name === 'start') return start(job, side)
  const move = moveSchema.safeParse({ name, argument: argument ?? (await readText(process.stdin)).trim() }).data
  if (!move) throw new Error(USAGE)
  const url = readFileSync(addressFile(job, side), 'utf8')
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(move) })
  if (!response.ok) throw new Error(await response.text())
  return response.text()
}

// The host outlives this command, which therefore ends itself.
await play(process.argv.slice(2)).then(
  (text) => process.stdout.write(`${text}\n`, () => process.exit(0)),
  (error: Error) => process.stderr.write(`${error.message}\n`, () => process.exit(1)),
)
