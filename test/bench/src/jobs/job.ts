import type { ServerEntry } from '@sluice-mcp/test-kit'
import { z } from 'zod'

export const sideSchema = z.enum(['alone', 'sluice'])
export const toolCallSchema = z.strictObject({ tool: z.string(), input: z.record(z.string(), z.unknown()) })

/** Claude Code alone, or with Sluice in place. */
export type Side = z.infer<typeof sideSchema>
export type ToolCall = z.infer<typeof toolCallSchema>

/** What a job may use to make its data. */
export interface Workplace {
  /** An empty folder in the agent's project. */
  folder: string
  /** The `node_modules` that holds the servers, and the packages whose files serve as data. */
  packages: string
  /** HTML by path. What is put here is served at `origin`. */
  pages: Map<string, string>
  origin: string
}

export interface Task {
  question: string
  server: ServerEntry
  /** The calls that fetch the data, one a turn. They are the same on both sides. */
  calls: ToolCall[]
  /** What a right answer holds, each as a whole word or phrase. */
  facts: string[]
}

export interface Job {
  name: string
  /** The server's name in the client's config. */
  serverName: string
  prepare(workplace: Workplace): Task | Promise<Task>
}

/** Case, thousands separators and punctuation do not count. */
function wordsOf(text: string): string {
  const words = text.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+(?:\.\d+)*|\p{L}+/gu) ?? []
  return ` ${words.join(' ').toLowerCase()} `
}

export function factsIn(text: string, facts: string[]): string[] {
  const words = wordsOf(text)
  return facts.filter((fact) => words.includes(wordsOf(fact)))
}
