/** The tools that hold a term, by position in the catalog, and the weighted count of the term in each. */
export interface Postings {
  tools: number[]
  counts: number[]
}

/** Tools must come in their order. */
export function add({ tools, counts }: Postings, tool: number, count: number): void {
  const last = tools.length - 1
  if (last >= 0 && tools[last] === tool) counts[last] = (counts[last] ?? 0) + count
  else {
    tools.push(tool)
    counts.push(count)
  }
}

export function intersect(a: Postings, b: Postings): Postings {
  const both: Postings = { tools: [], counts: [] }
  let at = 0
  a.tools.forEach((tool, position) => {
    while ((b.tools[at] ?? tool) < tool) at++
    if (b.tools[at] === tool) add(both, tool, Math.min(a.counts[position] ?? 0, b.counts[at] ?? 0))
  })
  return both
}
