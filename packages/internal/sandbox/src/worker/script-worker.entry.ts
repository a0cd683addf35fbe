import { type MessagePort, parentPort } from 'node:worker_threads'
import type { FromWorker, ToWorker } from '../messages.js'
import { createEngine } from './engine.js'
import { Execution } from './execution.js'

const port = parentPort as MessagePort
let execution: Execution | undefined

port.on('message', async (message: ToWorker) => {
  if (message.type === 'answer') return execution?.answer(message.id, message)

  // No engine serves two scripts.
  const engine = await createEngine(message.limits.memoryMb)
  execution = new Execution(engine, message, (outgoing: FromWorker) => {
    port.postMessage(outgoing)
    if (outgoing.type === 'end') execution = undefined
  })
  execution.start()
})
