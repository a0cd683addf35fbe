import type { CatalogTool, JsonObject } from '@sluice-mcp/wire'
import { hasWord } from './name-words.js'

const URL_START = /^[a-z][a-z0-9+.-]+:\/\//i
const EXTENSION = /[^./\\]\.[a-z][a-z0-9]{0,9}$/i
/** Told from a host, a table or a package without any help from the argument's name. */
const COMMON_EXTENSION =
  /\.(?:md|mdx|rst|txt|log|jsonl?|ya?ml|toml|ini|xml|html?|css|csv|tsv|sql|[cm]?[jt]sx?|py|rb|go|java|kt|c|h|cpp|cs|php)$/i
const MAX_PATH_LENGTH = 1000

const FILE_WORDS = ['file', 'filename', 'filepath']
const PATH_WORDS = ['path', 'paths', 'files']
const READING_WORDS = ['read', 'cat', 'view', 'file', 'content', 'contents']
/** An argument with one of these in its name says where to work, or where to write. */
const PLACE_WORDS = 'repo repository dir directory folder root cwd project db database output pattern glob'.split(' ')
/** A tool with one of these in its name tells about its files, and does not give their content. */
const SURVEY_WORDS = 'list ls tree directory search find grep glob log history diff'.split(' ')

/** A write cannot be repeated to see its answer, and a file that was asked for is wanted whole. */
export const isNeededWhole = (tool: CatalogTool, args: JsonObject = {}): boolean =>
  isMarkedAsWrite(tool) || readsFile(tool, args)

function isMarkedAsWrite({ definition: { annotations } }: CatalogTool): boolean {
  const { readOnlyHint, destructiveHint } = annotations ?? {}
  return readOnlyHint === false || (readOnlyHint !== true && destructiveHint === true)
}

export function readsFile({ definition }: CatalogTool, args: JsonObject): boolean {
  if (hasWord(definition.name, SURVEY_WORDS)) return false
  const reads = hasWord(definition.name, READING_WORDS)
  return Object.entries(args).some(([name, value]) => [value].flat().some((item) => namesFile(name, item, reads)))
}

function namesFile(name: string, value: unknown, toolReads: boolean): boolean {
  if (typeof value !== 'string' || value.length > MAX_PATH_LENGTH || value.includes('\n')) return false
  if (!value || URL_START.test(value) || hasWord(name, PLACE_WORDS)) return false
  if (hasWord(name, FILE_WORDS)) return true
  if (hasWord(name, PATH_WORDS)) return toolReads || EXTENSION.test(value)
  if (/[\s*?]/.test(value) || hasWord(name, ['url', 'urls'])) return false
  return COMMON_EXTENSION.test(value) || (/[/\\]/.test(value) && EXTENSION.test(value))
}
