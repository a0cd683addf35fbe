// Transcripts in the shapes and proportions that the real CLI writes, for cases and sizes that it cannot be made to.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Sandbox } from './sandbox.js'

type Fields = Record<string, unknown>

export class TranscriptBuilder {
  readonly sessionId: string = randomUUID()
  lines: string[] = []
  /** The parent of the next record. */
  leaf: string | null = null

  constructor(readonly cwd: string) {}

  /** Appends a record to the chain and returns its uuid. */
  record(fields: Fields): string {
    const { sessionId, cwd } = this
    const uuid = randomUUID()
    const timestamp = new Date().toISOString()
    this.note({ parentUuid: this.leaf, isSidechain: false, ...fields, uuid, timestamp, cwd, sessionId })
    this.leaf = uuid
    return uuid
  }

  /** Appends a line that is not part of the chain. */
  note(fields: Fields): void {
    this.lines.push(`${JSON.stringify(fields)}\n`)
  }

  user(content: unknown, fields: Fields = {}): string {
    return this.record({ type: 'user', message: { role: 'user', content }, ...fields })
  }

  assistant(block: string | Fields, id = `msg_${randomUUID()}`): string {
    const content = [typeof block === 'string' ? { type: 'text', text: block } : block]
    const usage = { input_tokens: 100, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 10 }
    return this.record({ message: { id, type: 'message', role: 'assistant', content, usage }, type: 'assistant' })
  }

  attachment(attachment: Fields): string {
    return this.record({ attachment, type: 'attachment' })
  }

  /** Returns the file's path. The sandbox's paths are short enough to need no hash. */
  save(sandbox: Sandbox): string {
    const folder = this.cwd.replace(/[^a-zA-Z0-9]/g, '-')
    return sandbox.write(join('home/.claude/projects', folder, `${this.sessionId}.jsonl`), this.lines.join(''))
  }
}
