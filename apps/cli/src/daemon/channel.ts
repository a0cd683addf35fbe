import type * as socket from '@sluice-mcp/local-socket'
import type { Request } from '../request.js'
import type { ShellState } from '../shell/shell.js'

export type Action =
  | { type: 'write'; stream: 'stdout' | 'stderr' }
  | { type: 'read' | 'save'; path: string }
  | { type: 'ask'; question: string }

export type Message =
  // To the daemon.
  | { type: 'run'; request: Request; state: ShellState }
  | { type: 'cancel' | 'status' }
  | { type: 'stop'; gently: boolean }
  | { type: 'done'; error?: { code: string | undefined; message: string } }
  // From the daemon.
  | Action
  | { type: 'heartbeat' }
  | { type: 'exit'; code: number }
  | { type: 'running'; servers: string[]; commands: number }

export type Channel = socket.Channel<Message>
export type Frame = socket.Frame<Message>
