/** The choice that a command line names. A misspelt name must not pass as a run that measured nothing. */
export function chooseOne<Choice>(what: string, choices: Record<string, Choice>, name: string | undefined): Choice {
  const found = Object.entries(choices).find(([known]) => known === name)
  if (!found) throw new Error(`There is no ${what} "${name}". Choose from: ${Object.keys(choices).join(', ')}.`)
  return found[1]
}

/** The choices that a command line names, each with its name, or all if it names none. */
export function choose<Choice>(what: string, choices: Record<string, Choice>, names: string[]): [string, Choice][] {
  if (names.length === 0) return Object.entries(choices)
  return names.map((name) => [name, chooseOne(what, choices, name)])
}
