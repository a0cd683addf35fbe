// Python's `json.dumps` writes `NaN` and `Infinity`, which JSON does not have.

const MAY_HAVE_ONE = /[:,[]\s*-?(?:NaN|Infinity)\s*[,}\]]/
const TOKEN = /\\.|"|-?Infinity|NaN/g

/** The same JSON, with those as strings. */
export function withNonFiniteQuoted(json: string): string {
  if (!(json.includes('NaN') || json.includes('Infinity')) || !MAY_HAVE_ONE.test(json)) return json
  let isInString = false
  return json.replace(TOKEN, (token) => {
    if (token === '"') isInString = !isInString
    return isInString || token === '"' ? token : `"${token}"`
  })
}
