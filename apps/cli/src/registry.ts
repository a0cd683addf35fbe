import type { Command } from './command.js'

export interface Registered {
  summary: string
  /** It runs in the daemon, unless that is turned off. The others always run in the calling process. */
  served?: boolean
  load(): Promise<{ command: Command }>
}

/** The commands, under the headings of the help. */
export const sections: Record<string, Record<string, Registered>> = {
  'Set up': {
    init: { summary: "Wrap a client's servers where they stand", load: () => import('./commands/init.js') },
    doctor: { summary: 'Check the config and start each server', load: () => import('./commands/doctor.js') },
    trust: { summary: "Allow a project's config to run its servers", load: () => import('./commands/trust.js') },
    login: { summary: 'Log in to a remote server', load: () => import('./commands/login.js') },
    logout: { summary: 'Forget the login to a remote server', load: () => import('./commands/logout.js') },
    approvals: {
      summary: 'List or revoke the tools that you approved for good',
      load: () => import('./commands/approvals.js'),
    },
    skill: { summary: 'Install the skill and subagent for Claude Code', load: () => import('./commands/skill.js') },
  },
  'See what happened': {
    stats: { summary: 'Show what was used, and what Sluice saved', load: () => import('./commands/stats.js') },
    log: { summary: 'Show the calls that were made', load: () => import('./commands/log.js') },
    status: { summary: 'Show the running gateways and their servers', load: () => import('./commands/status.js') },
    changes: { summary: 'Show or accept changed tool definitions', load: () => import('./commands/changes.js') },
    report: { summary: 'Show what tools cost in tokens', load: () => import('./commands/report.js') },
    results: { summary: 'List the stored results, or remove them', load: () => import('./commands/results.js') },
    'read-result': { summary: 'Print a stored result, or part of it', load: () => import('./commands/read-result.js') },
  },
  'Use tools': {
    search: { summary: 'Find tools by what they do', served: true, load: () => import('./commands/search.js') },
    describe: { summary: 'Show whole tool definitions', served: true, load: () => import('./commands/describe.js') },
    'list-tools': {
      summary: 'List tools, and save them all as tools.json',
      served: true,
      load: () => import('./commands/list-tools.js'),
    },
    'call-tool': {
      summary: 'Call a tool and print its result',
      served: true,
      load: () => import('./commands/call-tool.js'),
    },
    run: { summary: 'Hand a task to an agent CLI, and report what it did', load: () => import('./commands/run.js') },
    exec: { summary: 'Run a script that chains tools', served: true, load: () => import('./commands/exec.js') },
    types: {
      summary: 'Print the tools as TypeScript declarations',
      served: true,
      load: () => import('./commands/types.js'),
    },
    'list-prompts': { summary: 'List prompts', served: true, load: () => import('./commands/list-prompts.js') },
    'get-prompt': {
      summary: 'Print a prompt, filled in',
      served: true,
      load: () => import('./commands/get-prompt.js'),
    },
    'list-resources': {
      summary: 'List resources and their templates',
      served: true,
      load: () => import('./commands/list-resources.js'),
    },
    'read-resource': { summary: 'Print a resource', served: true, load: () => import('./commands/read-resource.js') },
    daemon: { summary: 'Show or stop the daemon that keeps servers up', load: () => import('./commands/daemon.js') },
  },
}

export const registry = new Map(Object.values(sections).flatMap((commands) => Object.entries(commands)))
