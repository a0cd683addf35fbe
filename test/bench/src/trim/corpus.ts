import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

const examples = z.array(z.object({ markdown: z.string(), html: z.string() }))
const cases = z.array(z.object({ input: z.string(), expected: z.string() }))

export interface Corpus {
  commonmark: z.infer<typeof examples>
  gfm: z.infer<typeof examples>
  cases: z.infer<typeof cases>
  scraped: string[]
  docs: string[]
  json: { name: string; text: string }[]
}

export function loadCorpus(folder: string): Corpus {
  const read = (...path: string[]): string => readFileSync(join(folder, 'markdown', ...path), 'utf8')
  const pages = (prefix: string): string[] =>
    readdirSync(join(folder, 'markdown', 'pages'))
      .filter((name) => name.startsWith(prefix))
      .map((name) => read('pages', name))
  return {
    commonmark: examples.parse(JSON.parse(read('commonmark.json'))),
    gfm: examples.parse(JSON.parse(read('gfm.json'))),
    cases: cases.parse(JSON.parse(read('cases.json'))),
    scraped: pages('web-'),
    docs: pages('doc-'),
    json: readdirSync(join(folder, 'json')).map((name) => ({
      name,
      text: readFileSync(join(folder, 'json', name), 'utf8'),
    })),
  }
}
