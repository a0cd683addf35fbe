/** Steps back from the middle of a surrogate pair: half a character is not valid text for a model's API. */
export const characterStart = (text: string, at: number): number =>
  (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at

/** The start of a text, with `…` if there is more. */
export const cut = (text: string, maxLength: number): string =>
  text.length <= maxLength ? text : `${text.slice(0, characterStart(text, maxLength))}…`
