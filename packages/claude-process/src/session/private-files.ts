import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Temporary files that only this user can read, and that are removed together. */
export class PrivateFiles {
  #folder: string | undefined

  /** Returns the file's path. Without content there is no file. */
  write(name: string, content: string | object | undefined): string | undefined {
    if (content === undefined) return undefined
    this.#folder ??= mkdtempSync(join(tmpdir(), 'claude-process-'))
    const path = join(this.#folder, name)
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o600 })
    return path
  }

  remove(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true })
    this.#folder = undefined
  }
}
