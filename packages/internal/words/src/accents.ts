/** Letters that people type as plain ones, although Unicode gives them no accent to remove. */
const PLAIN_LETTERS: Record<string, string> = { đ: 'd', ł: 'l', ø: 'o', ı: 'i', ß: 'ss' }

/** For text in lower case. */
export const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[đłøıß]/g, (letter) => PLAIN_LETTERS[letter] ?? '')
    .normalize()
