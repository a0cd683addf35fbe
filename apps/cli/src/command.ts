import type { Session } from './project/session.js'
import type { Output } from './shell/output.js'
import type { Shell } from './shell/shell.js'

export interface Flag {
  type: 'string' | 'boolean'
  short?: string
  /** What the help calls a string's value, such as FILE. */
  value?: string
  help: string
}

export type Flags = Record<string, Flag>

export type Values<Given extends Flags> = {
  [Name in keyof Given]?: Given[Name]['type'] extends 'string' ? string : boolean
}

export interface Invocation<Given extends Flags = Flags> {
  args: string[]
  flags: Values<Given> & { json?: boolean }
  /** The calling process: its folder, variables, files and Ctrl-C. Use this, never `process`. */
  shell: Shell
  out: Output
  /** The config, the scope and the gateway. Nothing is read or started until it is asked for. */
  session: Session
}

export interface Command<Given extends Flags = Flags> {
  /** What follows the command's name, such as `SERVER TOOL [JSON]`. */
  usage: string
  /** The fewest and the most arguments. */
  arity: [least: number, most: number]
  /** Its arguments may be `key=value`. */
  takesPairs?: boolean
  /** Follows the registry's summary in the help. */
  details?: string
  flags: Given
  /** `config` adds --config, and `scope` the scope flags as well. Every command has --json and --help. */
  takes?: 'config' | 'scope'
  examples: string[]
  /** Resolves with the exit code, or with nothing for 0. What it throws is printed, and `exitCodeOf` gives the code. */
  run(invocation: Invocation<Given>): Promise<number | undefined> | Promise<void>
}

export const defineCommand = <const Given extends Flags>(command: Command<Given>): Command<Given> => command
