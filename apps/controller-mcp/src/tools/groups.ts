import type { Tool } from '../tool.js'
import { doctor } from './doctor.js'
import { forkSession } from './fork-session.js'
import { getChanges } from './get-changes.js'
import { getOutput } from './get-output.js'
import { interrupt } from './interrupt.js'
import { killProcess } from './kill-process.js'
import { listProcesses } from './list-processes.js'
import { listSessions } from './list-sessions.js'
import { listTranscripts } from './list-transcripts.js'
import { mcp } from './mcp.js'
import { purgeProject } from './purge-project.js'
import { readTranscript } from './read-transcript.js'
import { removeWorktree } from './remove-worktree.js'
import { respond } from './respond.js'
import { resumeSession } from './resume-session.js'
import { runOneshot } from './run-oneshot.js'
import { searchTranscripts } from './search-transcripts.js'
import { sendMessage } from './send-message.js'
import { spawnSession } from './spawn-session.js'
import { wait } from './wait.js'

export const toolGroups: Record<string, Tool[]> = {
  sessions: [
    runOneshot,
    spawnSession,
    sendMessage,
    wait,
    respond,
    interrupt,
    getOutput,
    getChanges,
    listProcesses,
    listSessions,
    killProcess,
    resumeSession,
    forkSession,
    removeWorktree,
  ],
  transcripts: [listTranscripts, readTranscript, searchTranscripts],
  admin: [purgeProject, mcp, doctor],
}
