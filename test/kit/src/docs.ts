import { chmodSync, readFileSync } from 'node:fs'
import { installed } from './bins.js'
import type { Sandbox } from './sandbox.js'

/** The fenced blocks of a Markdown file that are in one of these languages. */
export function codeBlocks(file: string, ...languages: string[]): string[] {
  const blocks = [...readFileSync(file, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)]
  return blocks.filter(([, language = '']) => languages.includes(language)).map(([, , code = '']) => code)
}

/** Puts a shell script on the sandbox's PATH. */
export function addCommand(sandbox: Sandbox, name: string, script: string): void {
  chmodSync(sandbox.write(`bin/${name}`, `#!/bin/sh\n${script}\n`), 0o755)
}

/** Lets an example's `npx -y @modelcontextprotocol/server-X` run the real server that the kit has installed. */
export function addOfflineNpx(sandbox: Sandbox): void {
  const memory = `export MEMORY_FILE_PATH="\${MEMORY_FILE_PATH:-${sandbox.root}/memory.jsonl}"`
  addCommand(sandbox, 'npx', `${memory}; name=$2; shift 2; exec node "${installed('')}/$name/dist/index.js" "$@"`)
}
