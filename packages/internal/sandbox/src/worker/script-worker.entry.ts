import { type MessagePort, parentPort } from 'node:worker_threads'
import type { FromWorker, ToWorker } from '../messages.js'
import { createEngine, type Engine } from './engine.js'
import { Execution } from './execution.js'

const port = parentPort as MessagePort
let execution: Execution | undefined
let next: { memoryMb: number; engine: Promise<Engine> } | undefined

port.on('message', async (message: ToWorker) => {
  if (message.type === 'answer') return execution?.answer(message.id, message)

  const { memoryMb } = message.limits
  const engine = await (next?.memoryMb === memoryMb ? next.engine : createEngine(memoryMb))
  execution = new Execution(engine, message, (outgoing: FromWorker) => {
    port.postMessage(outgoing)
    if (outgoing.type !== 'end') return
    execution = undefined
    // No engine serves two scripts. The next one is made while the model is thinking.
    if (outgoing.reusable) next = { memoryMb, engine: createEngine(memoryMb) }
  })
  execution.start()
})
