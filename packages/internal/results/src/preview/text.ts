import { stripVTControlCharacters } from 'node:util'
import { diff } from './kinds/diff.js'
import { fileList } from './kinds/file-list.js'
import { log, repetitiveText } from './kinds/log.js'
import { markup } from './kinds/markup.js'
import { plainText } from './kinds/plain-text.js'
import { records } from './kinds/records.js'
import { snapshot } from './kinds/snapshot.js'
import { sourceCode } from './kinds/source-code.js'
import { table } from './kinds/table.js'
import { webPage } from './kinds/web-page.js'
import { yaml } from './kinds/yaml.js'
import type { Kind, Sketch } from './sketch.js'

/** Those with the surest signs come first. */
const KINDS: Kind[] = [snapshot, records, diff, markup, table, log, fileList, sourceCode, yaml, webPage, repetitiveText]

const withoutColours = (line: string): string => (line.includes('\x1b') ? stripVTControlCharacters(line) : line)

export function sketchText(printedLines: string[]): Sketch {
  const lines = printedLines.map(withoutColours)
  for (const kind of KINDS) {
    const sketch = kind(lines)
    if (sketch) return sketch
  }
  return plainText(lines)
}
