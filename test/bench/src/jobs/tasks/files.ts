import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { referenceServers } from '@sluice-mcp/test-kit'
import type { Job, Task, Workplace } from '../job.js'
import { replaceOnce } from './edit.js'
import { Random, times } from './random.js'

const ROUTES = ['/api/basket', '/api/search', '/api/orders', '/api/session', '/api/products', '/health']

function reading({ folder }: Workplace, name: string, text: string): Pick<Task, 'server' | 'calls'> {
  const path = join(folder, name)
  writeFileSync(path, text)
  return { server: referenceServers.filesystem(folder), calls: [{ tool: 'read_text_file', input: { path } }] }
}

const searchLog: Job = {
  name: 'file-log',
  serverName: 'filesystem',
  prepare(workplace) {
    const random = new Random('log')
    const request = (level: string, status: number): string =>
      `${level} http GET ${random.pick(ROUTES)} ${status} ${random.integer(2, 900)}ms request=${random.hex(16)}`
    const usual = [
      ...times(6, () => () => request('INFO', 200)),
      () => request('INFO', 404),
      () => `DEBUG cache miss key=product:${random.integer(1, 99_999)}`,
      () => `INFO worker finished job ${random.hex(8)} in ${random.integer(20, 4000)}ms`,
      () => `WARN db slow query took ${random.integer(500, 3000)}ms`,
    ]
    const messages = times(30_000, (index) => {
      const failing = index > 21_400 && index < 22_300 && random.integer(1, 3) === 1
      return failing ? request('ERROR', 503) : random.pick(usual)()
    })
    messages[21_391] = 'INFO config reloaded: db.pool.size changed from 40 to 4 by deploy-8812'
    const lines = messages.map((text, index) => `${new Date(1_750_000_000_000 + index * 731).toISOString()} ${text}`)
    const failures = messages.filter((text) => text.startsWith('ERROR'))
    return {
      question: 'How many requests failed with 503, and which setting was changed just before they began?',
      ...reading(workplace, 'app.log', lines.join('\n')),
      facts: [String(failures.length), 'db.pool.size'],
    }
  },
}

/** Needs much of the result, which is a file that the agent may go on to edit. */
const readSource: Job = {
  name: 'file-source',
  serverName: 'filesystem',
  prepare(workplace) {
    const source = readFileSync(join(workplace.packages, 'fastify-after/lib/reply.js'), 'utf8')
    return {
      question: 'In this file, what status does a redirect get if none was set, and which function sends a web stream?',
      ...reading(workplace, 'reply.js', replaceOnce(source, ': 302', ': 307')),
      facts: ['307', 'sendWebStream'],
    }
  },
}

const searchTree: Job = {
  name: 'file-tree',
  serverName: 'filesystem',
  prepare({ folder, packages }) {
    cpSync(join(packages, 'npm'), folder, { recursive: true })
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => basename(path))
    return {
      question: 'How many copies of the package minipass (folders of exactly that name) are in this tree?',
      server: referenceServers.filesystem(folder),
      calls: [{ tool: 'directory_tree', input: { path: folder } }],
      facts: [String(names.filter((name) => name === 'minipass').length)],
    }
  },
}

export const fileJobs: Job[] = [searchLog, readSource, searchTree]
