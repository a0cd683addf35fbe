import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import type { Job, Workplace } from '../job.js'
import { gitServer } from '../servers.js'
import { replaceOnce } from './edit.js'
import { Random, times } from './random.js'

const VERBS = ['Fix', 'Speed up', 'Test', 'Document', 'Simplify', 'Log errors in', 'Add metrics to', 'Retry']
const PARTS = ['the basket', 'invoice export', 'search', 'the session cache', 'webhooks', 'sign-up', 'tax rounding']
const REASONS = ['', '', 'Reported by support.', 'It timed out under load.', 'Needed for the next release.']
const LAST_COMMIT = { source: 'HEAD~1', target: 'HEAD' }

/** Runs without the user's own git config. */
async function git({ folder }: Workplace, args: string[], input = ''): Promise<void> {
  const identity = ['-c', 'user.name=Release', '-c', 'user.email=release@example.com']
  await execa('git', [...identity, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    extendEnv: false,
    input,
  })
}

/** Commits these paths of two releases of Fastify, one after the other. */
async function commitReleases(workplace: Workplace, paths: string[], editLast?: () => void): Promise<void> {
  await git(workplace, ['init'])
  for (const release of ['fastify-before', 'fastify-after']) {
    for (const path of paths) {
      rmSync(join(workplace.folder, path), { recursive: true, force: true })
      cpSync(join(workplace.packages, release, path), join(workplace.folder, path), { recursive: true })
    }
    if (release === 'fastify-after') editLast?.()
    await git(workplace, ['add', '.'])
    await git(workplace, ['commit', '--message', release])
  }
}

const searchLog: Job = {
  name: 'git-log',
  serverName: 'git',
  async prepare(workplace) {
    const random = new Random('history')
    const commits = times(300, () => ({
      author: random.person(),
      message: `${random.pick(VERBS)} ${random.pick(PARTS)} (#${random.integer(100, 999)})\n\n${random.pick(REASONS)}`,
    }))
    const wanted = { author: random.person(), message: 'Turn off gzip for downloads\n\nIt broke resuming in Safari.' }
    commits.splice(112, 0, wanted)
    const stream = commits.map(({ author, message }, index) => {
      const email = `${author.toLowerCase().replace(' ', '.')}@example.com`
      const committer = `committer ${author} <${email}> ${1_740_000_000 + index * 40_000} +0000`
      return `commit refs/heads/main\n${committer}\ndata ${message.length}\n${message}\n`
    })
    await git(workplace, ['init', '--initial-branch=main'])
    await git(workplace, ['fast-import'], stream.join('\n'))
    return {
      question: 'Downloads are no longer compressed. Who changed that, and why?',
      server: gitServer(workplace),
      calls: [{ tool: 'git_log', input: { path: workplace.folder, maxCount: 300 } }],
      facts: [wanted.author, 'Safari'],
    }
  },
}

/** Needs the whole result. */
const reviewDiff: Job = {
  name: 'git-review',
  serverName: 'git',
  async prepare(workplace) {
    await commitReleases(workplace, ['lib'], () => {
      const file = join(workplace.folder, 'lib/contentTypeParser.js')
      writeFileSync(file, replaceOnce(readFileSync(file, 'utf8'), 'receivedLength > limit', 'chunk.length > limit'))
    })
    return {
      question: 'Review this commit. One change in it is a serious bug. In which file is it, and what is the new line?',
      server: gitServer(workplace),
      calls: [{ tool: 'git_diff', input: { path: workplace.folder, ...LAST_COMMIT } }],
      facts: ['contentTypeParser', 'chunk.length'],
    }
  },
}

const searchDiff: Job = {
  name: 'git-release',
  serverName: 'git',
  async prepare(workplace) {
    await commitReleases(workplace, ['docs', 'lib', 'types', 'fastify.js', 'package.json'])
    const secureJsonParseOf = (release: string): string =>
      JSON.parse(readFileSync(join(workplace.packages, release, 'package.json'), 'utf8')).dependencies[
        'secure-json-parse'
      ]
    return {
      question: 'Does this release move the dependency that guards JSON parsing to another version? From what to what?',
      server: gitServer(workplace),
      calls: [{ tool: 'git_diff', input: { path: workplace.folder, ...LAST_COMMIT } }],
      facts: ['fastify-before', 'fastify-after'].map(secureJsonParseOf),
    }
  },
}

export const gitJobs: Job[] = [searchLog, reviewDiff, searchDiff]
