import { statusOf } from '../sessions/report.js'
import { defineTool } from '../tool.js'

export const listProcesses = defineTool({
  name: 'claude_list_processes',
  description: 'List the processes that this controller started.',
  effect: 'read-only',
  input: {},
  async run(_, { table }) {
    await Promise.all(table.live.map(({ session }) => session.refreshUsage()))
    return { processes: table.all.map((own) => ({ ...statusOf(own), pid: own.session.pid, cwd: own.folder })) }
  },
})
