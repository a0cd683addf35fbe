/** The exact o200k count. The tokenizer is large, so it is loaded by the first call. */
export async function countTokens(text: string): Promise<number> {
  const tokenizer = await import('gpt-tokenizer/encoding/o200k_base')
  return tokenizer.countTokens(text, { disallowedSpecial: new Set() })
}
