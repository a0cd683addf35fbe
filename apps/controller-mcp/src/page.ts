// Claude Code moves an answer of more than 50,000 characters to a file.
export const PAGE_LENGTH = 40_000

interface Page {
  text: string
  /** Where the next page starts, if there is one. */
  cursor?: number
  more?: true
}

/** As much of a text as fits in an answer once it is escaped, in whole lines where there are any. */
export function pageOf(text: string, start = 0): Page {
  let page = text.slice(start, start + PAGE_LENGTH)
  while (JSON.stringify(page).length > PAGE_LENGTH) page = page.slice(0, page.length * 0.9)
  if (start + page.length >= text.length) return { text: page }
  const lines = page.slice(0, page.lastIndexOf('\n') + 1)
  page = lines.length > page.length / 2 ? lines : page.replace(/[\ud800-\udbff]$/, '')
  return { text: page, cursor: start + page.length, more: true }
}
