/** `undefined` for a text that is not valid JSON. Numbers may lose digits. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
