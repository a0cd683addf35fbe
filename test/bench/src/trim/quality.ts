import { countTokens } from '@sluice-mcp/catalog'
import type { Strip } from './contenders.js'
import type { Corpus } from './corpus.js'
import { codeBlocks, type Reference, visibleText } from './visible.js'

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
const share = (passed: boolean[]): string => `${passed.filter(Boolean).length}/${passed.length}`
const percent = (part: number, whole: number): string => ((100 * part) / whole).toFixed(2)
const words = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []

/** HTML draws list markers, task boxes and strikethrough, and text spells them, so neither side is held to them. */
const comparable = (text: string): string =>
  text
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]*(?:(?:[-+*]|\d+[.)]|\[[ x]\])(?:[ \t]+|$))+/gm, '')
    .replaceAll('~~', '')
    .replace(/\s+/g, ' ')
    .trim()

/** How many of the words of `expected` are in `actual`, each as often. */
function recalled(expected: string[], actual: string[]): number {
  const left = new Map<string, number>()
  for (const word of actual) left.set(word, (left.get(word) ?? 0) + 1)
  return expected.filter((word) => {
    const count = left.get(word) ?? 0
    left.set(word, count - 1)
    return count > 0
  }).length
}

/** An indented block may keep the four spaces that made it one. */
function holdsCode(text: string, code: string): boolean {
  return text.includes(code) || text.replace(/^(?: {4}|\t)/gm, '').includes(code)
}

async function saved(strip: Strip, pages: string[]): Promise<string> {
  const before = sum(await Promise.all(pages.map(countTokens)))
  return percent(before - sum(await Promise.all(pages.map(strip).map(countTokens))), before)
}

export async function qualityRow(strip: Strip, corpus: Corpus, reference: Reference): Promise<Record<string, string>> {
  const passes = ({ markdown, html }: Corpus['gfm'][number]): boolean =>
    comparable(strip(markdown)) === comparable(visibleText(reference.parseHtml(html)))
  const pages = [...corpus.scraped, ...corpus.docs].map((markdown) => {
    const tree = reference.parseHtml(reference.toHtml(markdown))
    const stripped = strip(markdown)
    // The `](url)` of a link split over blank lines is visible, but it is not the page's words.
    const expected = words(visibleText(tree).replace(/\]\((?:[^\s()]|\([^\s()]*\))*(?: "[^"]*")?\)/g, ' '))
    const intact = codeBlocks(tree).map((code) => holdsCode(stripped, code))
    return { all: expected.length, kept: recalled(expected, words(stripped)), intact }
  })
  return {
    CommonMark: share(corpus.commonmark.map(passes)),
    GFM: share(corpus.gfm.map(passes)),
    cases: share(corpus.cases.map(({ input, expected }) => strip(input).trim() === expected)),
    'words kept %': percent(sum(pages.map(({ kept }) => kept)), sum(pages.map(({ all }) => all))),
    'worst page %': percent(Math.min(...pages.map(({ kept, all }) => kept / all)), 1),
    'code blocks': share(pages.flatMap(({ intact }) => intact)),
    'saved on scraped %': await saved(strip, corpus.scraped),
    'saved on docs %': await saved(strip, corpus.docs),
  }
}
