// `claude mcp list` and `get` print a server's entry as it is stored, with its keys.

/** The lines below `Headers:` or `Environment:`. A value may have several. */
const VALUES_SECTION = /(?<=^ {2}(?:Headers|Environment):\n)(?:(?! {2}\w|To remove ).*(?:\n|$))+/gm
const VALUE_NAME = /^ {4}[\w-]+(?:=|: )/gm

// In each pattern the group stays, and the rest of the match is hidden.
const KEY_PLACES = [
  // A URL's user and password, and its query.
  /(:\/\/)[^/\s]+(?=@)/g,
  /(:\/\/[^\s?#]*[?#])\S+/g,
  // An argument that is named as a key.
  /((?:key|token|secret|password|auth|authorization)(?:=|: ?)(?:Bearer |Basic )?)\S+/gi,
  /( --?[\w-]{0,40}(?:key|token|secret|password|auth) )[^\s-]\S*/gi,
  // A long word with a digit, as keys are, also in a URL's path. A server's name starts its line, and stays.
  /([^\w\n-])(?=[\w-]*\d)[\w-]{24,}/g,
]

/** Hides every header's and variable's value, and what may be a key in an address or an argument. */
export function maskKeys(output: string): string {
  const namesOnly = (section: string): string =>
    (section.match(VALUE_NAME) ?? []).map((name) => `${name}***\n`).join('')
  const withoutValues = output.replace(VALUES_SECTION, namesOnly)
  return KEY_PLACES.reduce((masked, place) => masked.replace(place, '$1***'), withoutValues)
}
