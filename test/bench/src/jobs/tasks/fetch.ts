import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Job, Task, Workplace } from '../job.js'
import { fetchServer } from '../servers.js'
import { replaceOnce } from './edit.js'

const manualPage = ({ packages }: Workplace, path: string): string =>
  readFileSync(join(packages, 'npm/docs/output', path), 'utf8')

async function fetching(workplace: Workplace, path: string, html: string): Promise<Pick<Task, 'server' | 'calls'>> {
  workplace.pages.set(path, html)
  const input = { url: workplace.origin + path, max_length: 200_000 }
  return { server: await fetchServer(workplace), calls: [{ tool: 'fetch', input }] }
}

const lookUp: Job = {
  name: 'fetch-manual',
  serverName: 'fetch',
  async prepare(workplace) {
    const page = manualPage(workplace, 'using-npm/config.html')
    const html = replaceOnce(page, 'Default: 15<', 'Default: 23<')
    return {
      question: 'By this manual, which setting limits the connections to one registry, and what is its default?',
      ...(await fetching(workplace, '/using-npm/config', html)),
      facts: ['maxsockets', '23'],
    }
  },
}

/** Needs the whole result. */
const proofread: Job = {
  name: 'fetch-proofread',
  serverName: 'fetch',
  async prepare(workplace) {
    const page = manualPage(workplace, 'configuring-npm/package-json.html')
    const stray = '<p>Visitors must leave their bicycles at the north gate, and collect them before it is locked.</p>'
    const heading = '<h3 id="bundledependencies">'
    return {
      question: 'Proofread this page. One sentence was pasted in from an unrelated document. Quote it.',
      ...(await fetching(workplace, '/configuring-npm/package-json', replaceOnce(page, heading, stray + heading))),
      facts: ['bicycles at the north gate'],
    }
  },
}

export const fetchJobs: Job[] = [lookUp, proofread]
