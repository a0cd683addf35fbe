import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { hasLiveGateways } from '@sluice-mcp/live-gateways'
import { readJsonFile, sluiceFolders, writePrivateFileSync } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { gatewayScript } from '../own-command.js'

const SCRIPT = basename(gatewayScript)
const MANIFEST = 'package.json'

const manifestSchema = z.object({ files: z.array(z.string()).default([]) })

/**
 * The copy of Sluice that clients start. A clone may be moved and the cache of `npx` emptied, and neither must take the
 * wrapped servers away.
 */
export class GatewayCopy {
  readonly script: string

  constructor(
    private readonly source = dirname(gatewayScript),
    private readonly folder = join(sluiceFolders().state, 'gateway'),
  ) {
    this.script = join(folder, SCRIPT)
  }

  /** Whether a file is missing, damaged or of another version. */
  get isStale(): boolean {
    return !existsSync(join(this.folder, MANIFEST)) || this.#files().some((name) => this.#differs(name))
  }

  /** The files of the version before stay, and older ones while any gateway runs, since it may still load them. */
  update(): void {
    if (!this.isStale) return
    const files = this.#files()
    const kept = new Set([MANIFEST, ...files, ...this.#listedFiles()])
    const manifest = { type: 'module', format: 1, files }
    writePrivateFileSync(join(this.folder, MANIFEST), JSON.stringify(manifest))
    for (const name of files.filter((name) => this.#differs(name))) {
      writePrivateFileSync(join(this.folder, name), readFileSync(join(this.source, name)))
    }
    if (hasLiveGateways(dirname(this.folder))) return
    const outdated = readdirSync(this.folder).filter((name) => name.endsWith('.js') && !kept.has(name))
    for (const name of outdated) rmSync(join(this.folder, name), { force: true })
  }

  /** The script is last, so that no client starts it before what it imports is there. */
  #files(): string[] {
    const others = readdirSync(this.source).filter((name) => name.endsWith('.js') && name !== SCRIPT)
    return [...others, SCRIPT]
  }

  #listedFiles(): string[] {
    try {
      return readJsonFile(join(this.folder, MANIFEST), manifestSchema).files
    } catch {
      return [] // A damaged manifest is written anew.
    }
  }

  #differs(name: string): boolean {
    const copy = join(this.folder, name)
    return !existsSync(copy) || !readFileSync(copy).equals(readFileSync(join(this.source, name)))
  }
}
