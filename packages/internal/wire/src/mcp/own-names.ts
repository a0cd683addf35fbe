/** What servers are told their client is called. */
export const CLIENT_NAME = 'sluice'

/** The gateway's own tools. No server's tool is listed under one of these names. */
export const BASE_TOOLS = {
  search: 'search_tools',
  describe: 'describe_tools',
  call: 'call_tool',
  callReadOnly: 'call_readonly_tool',
  readResult: 'read_result',
  runCode: 'run_code',
} as const

/** The tool that Claude Code's hook calls with another server's result. It is never listed. */
export const RESULT_HOOK_TOOL = 'sluice_shape_result'
