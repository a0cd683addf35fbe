import { JOBS } from './jobs/index.js'

await JOBS[process.argv[2] as keyof typeof JOBS]()
