// An agent that is shown a file must see its very bytes: it may edit the file by quoting them.
import { type JsonObject, stringifyJson } from '@sluice-mcp/wire'
import { hasWord } from '../name-words.js'

const JSON_FILE = /\.(?:\w*json\w*|ipynb|lock|har|webmanifest|tfstate|\w+rc)\b/i
/** Tools that answer with a list or a report of their own making, whatever path or address they are given. */
const LISTING_WORDS = ['list', 'search', 'find', 'tree', 'log', 'diff']
/** In the name of a tool or of an argument. */
const FILE_WORDS = [
  'file files filename filepath path paths blob object key content contents raw cat',
  'document attachment artifact asset gist template config resource source',
  'url urls uri fetch download',
  'command cmd shell bash terminal exec script code',
].flatMap((words) => words.split(' '))

/** Whether JSON that this call gave may be a file's content, and not data that the server printed. In doubt, it may. */
export function mayBeFile(json: string, tool: string, args: JsonObject): boolean {
  // A file usually ends in a line break. What a serializer prints does not.
  if (json !== json.trim() || JSON_FILE.test(stringifyJson(args))) return true
  if (hasWord(tool, LISTING_WORDS)) return false
  return [tool, ...Object.keys(args)].some((name) => hasWord(name, FILE_WORDS))
}
