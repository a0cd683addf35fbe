/** Plants a change in real text, so that the answer cannot come from memory. */
export function replaceOnce(text: string, old: string, replacement: string): string {
  if (!text.includes(old)) throw new Error(`The text to edit no longer holds ${JSON.stringify(old)}.`)
  return text.replace(old, () => replacement)
}
