export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
}

/** Milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Runs the contenders in turn, round after round, so that a busy spell hits them alike. Gives each one's median. */
export async function inTurn<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => Promise<number>>(contenders).map(([name, run]) => ({
    name,
    run,
    values: [] as number[],
  }))
  for (let round = 0; round < rounds; round++) for (const { run, values } of runs) values.push(await run())
  return Object.fromEntries(runs.map(({ name, values }) => [name, median(values)])) as Record<Name, number>
}

/** Prints a Markdown table, ready for the docs. Numbers get three significant digits, or all of their whole part. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))]
  const cell = (value: string | number = ''): string =>
    typeof value === 'string' ? value : (value >= 100 ? Math.round(value) : +value.toPrecision(3)).toLocaleString('en')
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((name) => cell(row[name])))]
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`)
}
