// `pnpm windows [--keep FOLDER] [JOB...]`. With `--keep`, Wine is set up in that folder, and stays for the next run.
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { execa } from 'execa'
import { JOBS } from './jobs/index.js'
import { startWine } from './wine/wine.js'

const { values, positionals } = parseArgs({ options: { keep: { type: 'string' } }, allowPositionals: true })
const known = Object.keys(JOBS)
const jobs = positionals.length > 0 ? positionals : known

async function runOnWindows(job: string): Promise<boolean> {
  const script = fileURLToPath(new URL('./run-job.js', import.meta.url))
  const { failed } = await execa(process.execPath, ['--test-reporter=spec', script, job], {
    stdio: 'inherit',
    reject: false,
  })
  return !failed
}

try {
  const unknown = jobs.find((job) => !known.includes(job))
  if (unknown) throw new Error(`There is no job "${unknown}". The jobs are ${known.join(', ')}.`)
  const wine = process.platform === 'win32' ? undefined : await startWine(values.keep)
  const failed: string[] = []
  try {
    for (const job of jobs) {
      console.log(`\n${job}`)
      if (!(await (wine?.run ?? runOnWindows)(job))) failed.push(job)
    }
  } finally {
    await wine?.stop()
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`)
  console.log(`\nPassed: ${jobs.join(', ')}.`)
} catch (error) {
  console.error(`\n${(error as Error).message}`)
  process.exitCode = 1
}
