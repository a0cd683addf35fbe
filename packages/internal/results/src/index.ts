// Start-up loads only what decides that a result can pass as it is. The rest waits for a result that cannot.
import type { CatalogTool, ToolResult } from '@sluice-mcp/wire'
import { budgetFor, mayShorten } from './budget.js'
import { holdsJson, isClearlySmall } from './parts.js'
import { ruleFor, type TrimRule } from './rules.js'
import type { ReadRequest, ReadSettings, Shaped, ShapeSettings, ShapeStep } from './settings.js'
import type { StoredResult } from './store/folder.js'
import type { QuestionFile } from './store/question-file.js'
import type { ResultStore } from './store/result-store.js'

export { originalOf, save as saveResult } from './ids.js'
export { joinedText } from './parts.js'
export { type TrimRule, trimRulesSchema } from './rules.js'
export { LOCAL_OWNER } from './settings.js'
export { createFileStore } from './store/create-file-store.js'
export type { ReadRequest, ReadSettings, ResultStore, Shaped, ShapeSettings, ShapeStep, StoredResult }
export { mayShorten }

/** Trims a result and fits it to the budget. Fails if it cannot be stored. */
export async function shapeResult(result: ToolResult, tool: CatalogTool, settings: ShapeSettings): Promise<Shaped> {
  const unchanged = { shown: result, shapeSteps: [] }
  if (settings.client?.readsResultsWithCode && !mayShorten(settings)) return unchanged
  const rule = result.isError ? undefined : ruleFor(tool, settings)
  const budget = budgetFor(settings)
  const mayCompact = budget.previews && holdsJson(result)
  if (!rule && !mayCompact && isClearlySmall(result, budget.result.tokens)) return unchanged
  return (await import('./shape.js')).shape(result, tool, rule, settings)
}

/** The answer of the `read_result` tool. A request that cannot be met gives an error result. */
export async function readResult(request: ReadRequest, settings: ReadSettings): Promise<ToolResult> {
  return (await import('./read/read.js')).read(request, settings)
}

/** Like `readResult`, with no budget: the stored text, or all that the request selects, in the first block. */
export function readWholeResult(
  request: ReadRequest,
  settings: Omit<ReadSettings, 'maxResultTokens'>,
): Promise<ToolResult> {
  return readResult(request, { ...settings, maxResultTokens: 0 })
}

/** What a rule does to one text. A text that it does not shorten comes back unchanged. */
export async function trimText(text: string, rule: TrimRule): Promise<string> {
  return (await import('./trim/trim.js')).trim(text, rule)
}

/** What the cache folder holds now, the newest first. */
export async function listStoredResults(): Promise<StoredResult[]> {
  return (await import('./store/folder.js')).listFolder()
}

/** Empties the cache folder of results, and gives what it held. */
export async function purgeStoredResults(): Promise<StoredResult[]> {
  return (await import('./store/folder.js')).purgeFolder()
}

/** Puts a text in a private file, for the user to read while a question is open. Gives nothing if that fails. */
export async function saveForQuestion(text: string): Promise<QuestionFile | undefined> {
  return (await import('./store/question-file.js')).writeQuestionFile(text).catch(() => undefined)
}

/** A store that replicas share. Throws if Redis cannot be reached now. */
export async function openRedisStore(url: string, warn: (message: string) => void): Promise<ResultStore> {
  return (await import('./store/redis-store.js')).RedisStore.open(url, warn)
}
