// Every control character but tab and the line ends. A lone CR would let a line overwrite itself.
const CONTROL = /[^\P{Cc}\t\n\r]|\r(?!\n)/gu
const RAW_IN_JSON = /[\x7f-\x9f]/g

const hex = (character: string, width: number): string => character.charCodeAt(0).toString(16).padStart(width, '0')

/** Spells out whatever a terminal would obey. */
export const escapeControls = (text: string): string => text.replace(CONTROL, (control) => `\\x${hex(control, 2)}`)

/** The same for JSON text, whose value stays the same. */
export const escapeJsonControls = (json: string): string =>
  json.replace(RAW_IN_JSON, (control) => `\\u${hex(control, 4)}`)
