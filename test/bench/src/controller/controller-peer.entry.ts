// One call of the Agent SDK in a process of its own. Its import is not timed.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const [folder = '', name = '', args = '[]'] = process.argv.slice(2)
const path = createRequire(join(folder, 'package.json')).resolve('@anthropic-ai/claude-agent-sdk')
const sdk = await import(pathToFileURL(path).href)
const start = performance.now()
const items: unknown[] = await sdk[name](...JSON.parse(args))
const ms = performance.now() - start
console.log(JSON.stringify({ ms, count: items.length, rssMb: process.resourceUsage().maxRSS / 1024 }))
