// A fetch tool also fetches source files and patches, which stripping would corrupt.

const FENCE = /^[\s>]*(?:[-*+] +|\d+\. +)?(`{3,}(?!.*`)|~{3,})/
const DIFF = /^(?:diff --git |@@+ -\d+(?:,\d+)? [-+]\d|\*\*\* \d+,\d+ \*\*\*\*)/
const JSON_LINE = /^\[?\{"[^"]*":/
const CODE_START =
  /^(?:\/[/*]|#include|"[^"]*": |(?:def|class|import|from|return|func|fn|const|let|var|if|for|package) .*[:=(.]|[\w.-]+ ?[:=]( \S+)?$)/
const CODE_END = /[;{}]$|\w\([^\s)]*\)$/
const NOT_MARKDOWN =
  /^\s*(?:#!|\/[/*]|"""|package [\w.:]+;|<\?(?:xml|php)|<!doctype |<html|Content type .* cannot be simplified to markdown)/i
const LINK_TARGET = /\]\((?:https?:|data:|[/#])[^\s()]*/g

const MAX_CODE_SHARE = 0.25
const MAX_CODE_LINE = 200
const MIN_LINKS = 3
const MIN_LINK_SHARE = 0.02

/** Whether the text is a diff, data or a source file. Code in fences is a page's own, and does not count. */
export function isSource(text: string): boolean {
  if (NOT_MARKDOWN.test(text.slice(0, 300))) return true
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
      if (DIFF.test(start) || JSON_LINE.test(start) || (start.startsWith('+++ ') && previous.startsWith('--- ')))
        return true
      const bare = start.trim()
      if (bare) lines++
      if (line === start && !bare.includes('](') && (CODE_START.test(bare) || CODE_END.test(bare))) code++
    }
    previous = start
  }
  return code > 2 && code > lines * MAX_CODE_SHARE
}

/** Link targets are what sets a converted web page apart from other text, and most of what stripping saves. */
export function hasPageLinks(text: string): boolean {
  let links = 0
  let length = 0
  for (const [target] of text.matchAll(LINK_TARGET)) {
    links++
    length += target.length
    if (length >= text.length * MIN_LINK_SHARE && (links >= MIN_LINKS || length > text.length / 4)) return true
  }
  return false
}
