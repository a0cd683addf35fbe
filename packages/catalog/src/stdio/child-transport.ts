import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client'
import { findProgram, mergeEnvironments, serverCommandLine, withoutFolderSearch } from '@sluice-mcp/find-program'
import { newTreeMark, type OwnedTree, ownTree, TREE_MARK_VARIABLE, treeSpawnOptions } from '@sluice-mcp/process-tree'
import {
  encodeMessage,
  lineWriter,
  MAX_MESSAGE_BYTES,
  type MessageHandlers,
  readServerOutput,
  type WireMessage,
} from '@sluice-mcp/wire'
import spawn from 'cross-spawn'
import { AnswerMatcher } from '../answer-matcher.js'
import type { LocalLaunch } from '../config/launch.js'
import { CatalogError } from '../error.js'
import type { LocalServer } from '../resolved-server.js'

const KEPT_OUTPUT = 16 * 1024
const SHOWN_OUTPUT = 1000
const MAX_UNREAD_MIB = 64
const EOF_WAIT_MS = 500
const SIGTERM_WAIT_MS = 2000
const DRAIN_WAIT_MS = 1000

/** A server as a child process. Unlike the SDK's transport it owns the whole process tree, and survives a huge line. */
export class ChildTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  onwarning?: (problem: string) => void
  onoutput?: () => void
  /** How the process ended. */
  ending: string | undefined
  /** The end of its stderr, and of whatever else it printed that was no message. */
  output = ''
  readonly #answers = new AnswerMatcher({
    deliver: (message) => this.onmessage?.(message as JSONRPCMessage),
    warn: (problem) => this.onwarning?.(problem),
  })
  #child: ChildProcessWithoutNullStreams | undefined
  #tree: OwnedTree | undefined
  #write: (pieces: string[]) => void = () => {}
  #launched: Promise<void> | undefined
  #closed = false

  constructor(private readonly server: LocalServer) {}

  // The SDK knows a stdio transport by these two.
  get pid(): number | undefined {
    return this.#child?.pid
  }
  get stderr(): null {
    return null
  }

  /** The end of `output`, for people. It is masked before it is cut, so that no half of a secret is left. */
  get lastOutput(): string {
    return this.server.masks.message(stripVTControlCharacters(this.output)).trim().slice(-SHOWN_OUTPUT)
  }

  /** Starts the process ahead of the handshake. `start` reports a failure. */
  launchNow(): this {
    this.#launched ??= this.#spawn()
    this.#launched.catch(() => {})
    return this
  }

  async start(): Promise<void> {
    await this.launchNow().#launched
    if (this.#closed) throw new Error('it ended')
  }

  async #spawn(): Promise<void> {
    const { launch, inherited, inPlace } = this.server
    const { command, args, cwd } = launch
    if (!existsSync(cwd)) throw new Error(`its folder ${cwd} does not exist`)
    const mark = newTreeMark()
    // A wrapped server gets the environment that its client made for it.
    const base = inPlace ? inherited : withoutFolderSearch(inherited)
    const env = mergeEnvironments(base, launch.env, { [TREE_MARK_VARIABLE]: mark })
    const [program, ...firstArgs] = serverCommandLine({ command, cwd, env }) ?? []
    if (program === undefined) throw notFound(launch)
    const child = spawn(program, [...firstArgs, ...args], { cwd, env, ...treeSpawnOptions })
    this.#child = child as ChildProcessWithoutNullStreams
    this.#tree = ownTree(child, mark)
    this.#attach(this.#child)
    await once(child, 'spawn').catch((cause: NodeJS.ErrnoException) => {
      throw cause.code === 'ENOENT' ? notFound(launch, cause) : cause
    })
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ((this.#child?.stdin.writableLength ?? 0) > MAX_UNREAD_MIB * 2 ** 20) {
      throw new CatalogError('UNREACHABLE', `it has left over ${MAX_UNREAD_MIB} MiB of its input unread`)
    }
    this.#write(encodeMessage(message as WireMessage))
    this.#answers.sent(message as WireMessage)
  }

  async close(): Promise<void> {
    await this.#tree?.end(SIGTERM_WAIT_MS, EOF_WAIT_MS)
    this.#child?.stdin.end()
    this.#finish()
  }

  #attach(child: ChildProcessWithoutNullStreams): void {
    this.#write = lineWriter(child.stdin)
    child.on('error', () => {}) // `start` reports it.
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.#keep(text))
    if (this.server.inPlace) child.stderr.pipe(process.stderr, { end: false })
    const maxBytes = this.server.entry.maxMessageBytes ?? MAX_MESSAGE_BYTES
    const handlers: MessageHandlers = {
      message: (message) => this.#answers.received(message),
      unreadable: (error) => this.#answers.answered(error),
      noise: (text) => this.#keep(`${text.slice(-KEPT_OUTPUT)}\n`),
    }
    readServerOutput(child.stdout, handlers, maxBytes)

    // A process that left the tree may hold the pipes open, and a live one may close them.
    const closeSoon = (): unknown => setTimeout(() => void this.close(), DRAIN_WAIT_MS).unref()
    child.stdout.on('end', closeSoon)
    child.stdin.on('error', closeSoon)
    child.on('close', () => this.#finish())
    child.on('exit', (code, signal) => {
      this.ending = signal ? `it was ended by ${signal}` : `it exited with code ${code}`
      closeSoon()
    })
  }

  #keep(text: string): void {
    this.output = (this.output + text).slice(-KEPT_OUTPUT)
    this.onoutput?.()
  }

  #finish(): void {
    if (this.#closed) return
    this.#closed = true
    this.#child?.stdout.destroy()
    this.#child?.stderr.destroy()
    this.onclose?.()
  }
}

function notFound(launch: LocalLaunch, cause?: unknown): Error {
  return new Error(`the command "${launch.command}" was not found${adviceFor(launch)}`, { cause })
}

function adviceFor({ command, args, cwd }: LocalLaunch): string {
  if (command.includes(' ') && args.length === 0) return ' (arguments belong in "args")'
  const isInFolder = basename(command) === command && findProgram(command, { PATH: cwd })
  return isInFolder ? ` on the PATH (write "./${command}" for the one in ${cwd})` : ''
}
