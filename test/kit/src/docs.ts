import { readFileSync } from 'node:fs'

/** The fenced blocks of a Markdown file that are in one of these languages. */
export function codeBlocks(file: string, ...languages: string[]): string[] {
  const blocks = [...readFileSync(file, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)]
  return blocks.filter(([, language = '']) => languages.includes(language)).map(([, , code = '']) => code)
}
