// A fetch tool also fetches source files and patches, which stripping would corrupt.
import { closingQuote, startsLikeJson } from '@sluice-mcp/wire'
import { jsonIn } from '../json/find.js'

const FENCE = /^[\s>]*(?:[-*+] +|\d+\. +)?(`{3,}(?!.*`)|~{3,})/
const DIFF = /^(?:diff --git |@@+ -\d+(?:,\d+)? [-+]\d|\*\*\* \d+,\d+ \*\*\*\*)/
/** A line of JSON, the start of a doc comment, or a directive of reStructuredText. */
const OTHER_FORMAT = /^(?:\[?\{"[^"]*":|\/\*\*$|\.\. (?:_|[\w-]+::))/
const CODE_START =
  /^(?:\/[/*]|#include|"[^"]*": |(?:def|class|import|from|return|func|fn|const|let|var|if|for|package) .*[:=(.]|[\w.-]+ ?[:=]( \S+)?$)/
const CODE_END = /[;{}]$|\w\([^\s)]*\)$/
const NOT_MARKDOWN =
  /^\s*(?:#!|\/[/*]|"""|package [\w.:]+;|<\?(?:xml|php)|<!doctype |<html|Content type .* cannot be simplified to markdown)/i
const LINK_TARGET = /\]\((?:https?:|data:|[/#])[^\s()]*/g
/** A link or bold words, on a line that is neither indented nor a comment. */
const PROSE_MARKUP =
  /^(?=[\p{L}\p{N}[!*]|- )(?:.{0,2000}[ (])?(?:!?\[[^[\]\n]{0,200}\]\((?:https?:|data:|\/)|\*\*[\p{L}\p{N}$][^*\n]{0,200}\*\*)/mu

const MAX_CODE_SHARE = 0.25
/** For a text with few links, where there is little to gain and less to go by. */
const MAX_PLAIN_CODE_SHARE = 0.02
const MAX_CODE_LINE = 200
const MIN_LINKS = 3
const MIN_LINK_SHARE = 0.02

/**
 * Whether the text may be stripped: it is no diff, data or source file.
 * Unless the user has `vouched` for the tool, it must also show the marks of a page.
 */
export function isWebPage(text: string, vouched: boolean): boolean {
  if (startsLikeJson(text) || jsonIn(text) || isJsonString(text) || NOT_MARKDOWN.test(text.slice(0, 300))) return false
  const { lines, code, data } = countLines(text)
  if (data || (code > 2 && code > lines * MAX_CODE_SHARE)) return false
  return vouched || hasPageLinks(text) || (code <= lines * MAX_PLAIN_CODE_SHARE && PROSE_MARKUP.test(text))
}

const isJsonString = (text: string): boolean => text[0] === '"' && closingQuote(text, 0) === text.trimEnd().length - 1

/** Code in fences is a page's own, and does not count. One line of a diff or of another format makes the whole text `data`. */
function countLines(text: string): { lines: number; code: number; data: boolean } {
  let fence: string | undefined
  let previous = ''
  let lines = 0
  let code = 0
  for (const [line] of text.matchAll(/^.+/gm)) {
    const start = line.slice(0, MAX_CODE_LINE)
    const marker = FENCE.exec(start)?.[1]
    if (fence) {
      if (marker?.startsWith(fence)) fence = undefined
    } else if (marker) {
      fence = marker
    } else {
      if (DIFF.test(start) || OTHER_FORMAT.test(start) || (start.startsWith('+++ ') && previous.startsWith('--- ')))
        return { lines, code, data: true }
      const bare = start.trim()
      if (bare) lines++
      if (line === start && !bare.includes('](') && (CODE_START.test(bare) || CODE_END.test(bare))) code++
    }
    previous = start
  }
  return { lines, code, data: false }
}

/** Link targets are what sets a converted web page apart from other text, and most of what stripping saves. */
function hasPageLinks(text: string): boolean {
  let links = 0
  let length = 0
  for (const [target] of text.matchAll(LINK_TARGET)) {
    links++
    length += target.length
    if (length >= text.length * MIN_LINK_SHARE && (links >= MIN_LINKS || length > text.length / 4)) return true
  }
  return false
}
