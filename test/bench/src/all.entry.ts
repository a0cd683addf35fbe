// Usage: node all.js [DATA]. Every benchmark, one after another. Those that need the data folder are left out without it.
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { execa } from 'execa'

const [given] = process.argv.slice(2)
const data = given && resolve(process.env.INIT_CWD ?? '.', given)
const BENCHMARKS = {
  'in-place': false,
  jobs: false,
  'page-rules': false,
  previews: false,
  gateway: false,
  interfaces: false,
  cli: false,
  log: false,
  scripts: false,
  controller: false,
  tokens: true,
  scale: true,
  search: true,
  trim: true,
  delegate: true,
}

if (Number.parseInt(process.versions.node, 10) < 24) {
  console.error(`The benchmarks need Node 24, as one of the peers does. This is ${process.version}.`)
  process.exit(2)
}
for (const [name, needsData] of Object.entries(BENCHMARKS)) {
  console.log(`\n## ${name}${needsData && !data ? ': left out, since no data folder was given' : ''}`)
  if (needsData && !data) continue
  const args = data && (needsData || name === 'cli' || name === 'in-place') ? [data] : []
  const script = fileURLToPath(new URL(`./${name}.js`, import.meta.url))
  const { failed } = await execa(process.execPath, [script, ...args], { stdio: 'inherit', reject: false })
  if (failed) process.exitCode = 1
}
