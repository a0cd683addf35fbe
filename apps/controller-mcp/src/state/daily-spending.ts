import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathsIn, readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { FORMAT, statePath, writeState } from './state-files.js'

const shareSchema = z.object({ format: z.literal(FORMAT), usd: z.number() })

/** The local date, as `2025-03-31`. */
function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** What sessions under a cap have cost today. Each controller writes its own share, so none needs a lock. */
export class DailySpending {
  readonly #ownFile = `${randomUUID()}.json`
  #own = { day: '', usd: 0 }

  get totalUsd(): number {
    const day = today()
    const others = pathsIn(statePath('spending', day))
      .filter((file) => file.endsWith('.json') && basename(file) !== this.#ownFile)
      .map((file) => readJsonFile(file, shareSchema).usd)
    return others.reduce((sum, usd) => sum + usd, this.#own.day === day ? this.#own.usd : 0)
  }

  add(usd: number): void {
    const day = today()
    if (this.#own.day !== day) {
      this.#own = { day, usd: 0 }
      removeDaysBefore(day)
    }
    this.#own.usd += usd
    writeState(join(statePath('spending', day), this.#ownFile), { usd: this.#own.usd }).catch(() => {})
  }
}

function removeDaysBefore(day: string): void {
  for (const folder of pathsIn(statePath('spending'))) {
    if (basename(folder) < day) rm(folder, { recursive: true, force: true }).catch(() => {})
  }
}
