/** The patterns that the rest of a text must match one of, for the whole to match `glob` after this start. */
export function remainders(glob: string, start: string): string[] {
  const pattern = glob.replace(/\*+/g, '*')
  let places = [0]
  for (const character of start.split('')) {
    const next = places
      .flatMap((place) => (pattern[place] === '*' ? [place, place + 1] : [place]))
      .flatMap((place) => (pattern[place] === '*' ? [place] : pattern[place] === character ? [place + 1] : []))
    places = [...new Set(next)]
  }
  const rests = places.map((place) => pattern.slice(place))
  return rests.includes('*') ? ['*'] : rests
}

export const matchesGlob = (glob: string, text: string): boolean =>
  remainders(glob, text).some((rest) => rest === '' || rest === '*')

const MAX_GROUPS = 8
const INNERMOST_GROUP = /\((?:\?:)?([^()]*)\)([*+?]|\{[^}]*\})?/

/** Globs that match at least what a regular expression matches from the start of a name. */
export function globsOfRegex(source: string): string[] {
  if (source.split('(').length > MAX_GROUPS) return ['*']
  const group = INNERMOST_GROUP.exec(source)
  if (!group) {
    return source.split('|').map((choice) => {
      const glob = choice
        .replace(/^\^|\$$/g, '')
        .replace(/(?:\[[^\]]*\]|\\?.)(?:[*+?]|\{[^}]*\})|\[[^\]]*\]|\\.|\./g, '*')
      return choice.endsWith('$') ? glob : `${glob}*`
    })
  }
  const [text, inside = '', repeats] = group
  const choices = repeats || inside.startsWith('?') ? ['.*'] : inside.split('|')
  return choices.flatMap((choice) => globsOfRegex(source.replace(text, () => choice)))
}
