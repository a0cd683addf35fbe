import { Worker } from 'node:worker_threads'
import { workerFile } from './worker-file.js'

const IDLE_MS = 60_000

// Starting a thread costs far more than a small script does, so one is kept for the next script.
let spare: { worker: Worker; timer: NodeJS.Timeout } | undefined

export function takeWorker(): Worker {
  const worker = takeSpare() ?? startWorker()
  worker.ref()
  return worker
}

export function releaseWorker(worker: Worker, reusable: boolean): void {
  if (!reusable || spare) return void worker.terminate()
  worker.unref()
  spare = { worker, timer: setTimeout(() => takeSpare()?.terminate(), IDLE_MS).unref() }
}

function takeSpare(): Worker | undefined {
  const worker = spare?.worker
  clearTimeout(spare?.timer)
  spare = undefined
  return worker
}

function startWorker(): Worker {
  const worker = new Worker(workerFile, {
    env: {},
    execArgv: [],
    // Whatever the engine prints must stay out of the protocol.
    stdout: true,
    // Roomy enough that the engine's own stack check, whose error has a line, comes first.
    resourceLimits: { stackSizeMb: 64 },
  })
  return worker.on('error', () => spare?.worker === worker && takeSpare())
}
