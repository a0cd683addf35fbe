// The two MCP servers, and what an installer asks the user before it starts one.

export interface Question {
  type: 'file' | 'directory' | 'boolean' | 'number'
  title: string
  description: string
  /** A question without one must be answered. */
  default?: string | number | boolean
  /** Where the answer goes. */
  to: { flag: string } | { variable: string }
}

export interface Server {
  /** Also the name of its bin. */
  name: string
  title: string
  folder: string
  questions: Record<string, Question>
}

export const SERVERS: Server[] = [
  {
    name: 'sluice-gateway',
    title: 'Sluice gateway',
    folder: 'apps/gateway-mcp',
    questions: {
      config: {
        type: 'file',
        title: 'Config file',
        description: 'A JSON file with the mcpServers that go behind the gateway.',
        to: { flag: '--config' },
      },
      read_only: {
        type: 'boolean',
        title: 'Read only',
        description: 'Keep only the tools that are marked read-only.',
        default: false,
        to: { variable: 'SLUICE_READ_ONLY' },
      },
      code: {
        type: 'boolean',
        title: 'Scripts',
        description: 'Offer run_code, which chains tools in a sandboxed script.',
        default: false,
        to: { variable: 'SLUICE_CODE' },
      },
    },
  },
  {
    name: 'sluice-controller',
    title: 'Sluice controller',
    folder: 'apps/controller-mcp',
    questions: {
      folder: {
        type: 'directory',
        title: 'Projects folder',
        description: 'Sessions start, and transcripts are read, only in and below this folder.',
        to: { flag: '--allow-folder' },
      },
      budget: {
        type: 'number',
        title: 'Daily budget in US dollars',
        description: 'What all sessions together may cost in a day.',
        default: 20,
        to: { flag: '--max-budget-usd' },
      },
      claude: {
        type: 'file',
        title: 'Claude Code program',
        description: 'Only needed if the controller does not find it.',
        default: '',
        to: { variable: 'CLAUDE_CODE_BIN' },
      },
    },
  },
]
