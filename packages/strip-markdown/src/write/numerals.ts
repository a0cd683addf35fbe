const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 }
const MAX_ROMAN = 3999
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'

/** A number as a browser writes it in an `<ol>` of this `type`. */
export function numeral(number: number, type: string | undefined): string {
  if (number < 1) return String(number)
  if (type === 'a') return letters(number)
  if (type === 'i' && number <= MAX_ROMAN) return roman(number)
  if (type === 'A' || type === 'I') return numeral(number, type.toLowerCase()).toUpperCase()
  return String(number)
}

/** After `z` comes `aa`. */
function letters(number: number): string {
  if (number === 0) return ''
  return letters(Math.floor((number - 1) / ALPHABET.length)) + ALPHABET[(number - 1) % ALPHABET.length]
}

function roman(number: number): string {
  let written = ''
  let left = number
  for (const [sign, value] of Object.entries(ROMAN)) {
    written += sign.repeat(Math.floor(left / value))
    left %= value
  }
  return written
}
