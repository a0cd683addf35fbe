import type { Job } from './job.js'
import { browserJobs } from './tasks/browser.js'
import { databaseJobs } from './tasks/database.js'
import { fetchJobs } from './tasks/fetch.js'
import { fileJobs } from './tasks/files.js'
import { gitJobs } from './tasks/git.js'

export const JOBS: Job[] = [...browserJobs, ...databaseJobs, ...gitJobs, ...fetchJobs, ...fileJobs]

export function jobNamed(name: string | undefined): Job {
  const job = JOBS.find((candidate) => candidate.name === name)
  if (!job) throw new Error(`There is no job "${name}". The jobs: ${JOBS.map(({ name }) => name).join(', ')}.`)
  return job
}
