/** Whether a name such as `readFile` or `read_file` has one of these lower-case words. */
export function hasWord(name: string, words: string[]): boolean {
  return name.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => words.includes(word.toLowerCase()))
}
