// What the gateway's thread and a script's thread say to each other.
import type { ScriptLimits } from './limits.js'

/** The global variables of a script that can call no tool: each name with its value as JSON. */
export type Inputs = Record<string, string>

export interface Start {
  type: 'start'
  code: string
  inputs: Inputs | undefined
  limits: ScriptLimits
  memory: SharedArrayBuffer
}

/** `json` is a value. `text` is what a tool wrote, which may or may not be JSON. */
export interface Answer {
  kind: 'json' | 'text' | 'error'
  body: string
}

export type ToWorker = Start | ({ type: 'answer'; id: number } & Answer)

export type Request = { type: 'call'; tool: string; args: string } | { type: 'search'; query: string }

export interface Failure {
  message: string
  line?: number | undefined
}

export interface Outcome {
  failure?: Failure
  /** Errors of calls that the script never looked at. */
  unreadErrors?: string[]
}

export type FromWorker = (Request & { id: number }) | { type: 'end'; outcome: Outcome; reusable: boolean }
