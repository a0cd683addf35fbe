import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { traitsOf } from '@sluice-mcp/clients'
import type { CatalogTool, ToolResult } from '@sluice-mcp/wire'
import { onTestFinished } from 'vitest'
import { createFileStore, readResult, type ShapeSettings, shapeResult } from '../src/index.js'

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sluice-results-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const settingsWith = (changes: Partial<ShapeSettings> = {}): ShapeSettings => ({
  stripMarkdown: true,
  maxResultTokens: 10_000,
  owner: 'me',
  store: createFileStore({ folder: temporaryFolder() }),
  ...changes,
})

export const toolNamed = (name = 'get', server = 'web'): CatalogTool => ({
  id: `${server}/${name}`,
  server,
  definition: { name, inputSchema: {} },
})

export const shown = async (...args: Parameters<typeof shapeResult>): Promise<ToolResult> =>
  (await shapeResult(...args)).shown

export const saying = (text: string): ToolResult => ({ content: [{ type: 'text', text }] })
export const firstText = (result: ToolResult): string => result.content?.[0]?.text ?? ''
export const lastLine = (result: ToolResult): string => result.content?.at(-1)?.text ?? ''

/** The arguments of the `read_result` call that follows a label in the closing line. */
export function callAfter(label: string, result: ToolResult): { id: string; offset?: number; grep?: string } {
  const call = new RegExp(`${label}: read_result (\\{.*?\\})`).exec(lastLine(result))?.[1]
  if (!call) throw new Error(`No "${label}" in ${lastLine(result).slice(0, 300)}`)
  return JSON.parse(call)
}

/** Follows the closing lines to the end, as a model would. */
export async function allPages(first: ToolResult, settings: ShapeSettings): Promise<ToolResult[]> {
  const pages = [first]
  for (const page of pages) {
    if (lastLine(page).includes('Next page')) pages.push(await readResult(callAfter('Next page', page), settings))
  }
  return pages
}

/** Pages a text, and gives its id. */
export async function stored(text: string, settings: ShapeSettings): Promise<string> {
  return callAfter('Next page', await shown(saying(text), toolNamed(), { ...settings, maxResultTokens: 1 })).id
}

export const numbered = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n')

export const webPage = (links = 20): string =>
  `# Kettles\n\n${numbered(links, (at) => `* [**Kettle ${at}**](https://shop.example/kettles/${at}?from=list&utm=a1b2c3)`)}\n\n\`\`\`py\nf(*a, **b)\n\`\`\`\n`

export const clientSettings = (name = 'claude-code', changes: Partial<ShapeSettings> = {}): ShapeSettings =>
  settingsWith({ client: traitsOf(name), maxResultTokens: undefined, ...changes })

export const allText = (result: ToolResult): string => result.content?.map(({ text }) => text).join('\n') ?? ''

let tools = 0

/** Previews a text as a tool of its own gave it, so that it repeats no earlier call. */
export async function previewed(text: string, settings = clientSettings()) {
  const { shown, storedId = '' } = await shapeResult(saying(text), toolNamed(`get${tools++}`), settings)
  const read = async (request = {}) => allText(await readResult({ id: storedId, ...request }, settings))
  return { preview: allText(shown), id: storedId, read }
}
