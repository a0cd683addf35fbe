/** The choices that a command line names, or all if it names none. A misspelt name must not pass as a run that measured nothing. */
export function choose<Choice>(what: string, choices: Record<string, Choice>, names: string[]): [string, Choice][] {
  const known = Object.keys(choices)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined) throw new Error(`There is no ${what} "${unknown}". Choose from: ${known.join(', ')}.`)
  return Object.entries(choices).filter(([name]) => names.length === 0 || names.includes(name))
}
