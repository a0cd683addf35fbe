import type { Job } from './job.js'
import { browserJobs } from './tasks/browser.js'
import { databaseJobs } from './tasks/database.js'
import { fetchJobs } from './tasks/fetch.js'
import { fileJobs } from './tasks/files.js'
import { gitJobs } from './tasks/git.js'

const jobs = [...browserJobs, ...databaseJobs, ...gitJobs, ...fetchJobs, ...fileJobs]

export const JOBS: Record<string, Job> = Object.fromEntries(jobs.map((job) => [job.name, job]))
