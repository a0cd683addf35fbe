/** UTF-8 as text, with its byte order mark. Anything else throws the reason. */
export function decodeText(bytes: Uint8Array): string {
  // Windows PowerShell's `>` writes UTF-16, where every other byte of plain text is zero.
  if (bytes.includes(0)) throw new Error('it is not UTF-8 text, and looks like UTF-16. Save it as UTF-8')
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch (cause) {
    throw new Error('it is not UTF-8 text. Save it as UTF-8', { cause })
  }
}
