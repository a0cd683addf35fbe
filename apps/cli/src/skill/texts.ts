// Every word here is paid for: the descriptions in each conversation, the bodies at each use.

/** The skill, the subagent and the command, by their paths in a `.claude` folder. `sluice` is how to start the CLI. */
export const claudeTexts = (sluice: string): Record<string, string> => ({
  'skills/mcp-management/SKILL.md': `---
name: mcp-management
description: Find and use MCP tools without loading their definitions. Use when a task needs an MCP server.
---
${sluice === 'sluice' ? '' : `Type \`${sluice}\` wherever this says \`sluice\`.\n\n`}Use the first method that fits.

1. A cheap delegate picks the tools:
\`\`\`sh
sluice run - <<'TASK'
the task, with every fact it needs
TASK
\`\`\`
\`success: false\` is final. \`true\` means that the \`calls\` worked: check that they are the ones you meant. \`answer\` is only a claim. For the rest of a cut result or answer: \`sluice read-result RESULT_ID|ANSWER_ID [--grep REGEX]\`. If \`via\` is null, nothing ran: go on to 2. Else check \`calls\` before repeating anything.

2. Direct, also when you know the tool:
\`\`\`sh
sluice search "what to do"
sluice describe SERVER/TOOL
sluice call-tool SERVER TOOL '{"key":"value"}' --trim
\`\`\`
Also \`list-prompts\`, \`list-resources\`, and \`list-tools [SERVER]\`, which saves every schema to a \`tools.json\` (\`[{server, tools}]\`) and prints its path. If search misses, pick from that file with jq or grep; never read it whole.

3. For many steps or long output: the \`mcp-manager\` subagent.

\`run\` refuses destructive tools without \`-y\`. Add \`-y\`, or call such a tool directly, only for a change the user asked for. Leave \`sluice trust\` and approvals to the user.
`,
  'agents/mcp-manager.md': `---
name: mcp-manager
description: Does a task with MCP tools and returns a short report, keeping tool output out of the main context.
tools: Bash, Read
skills: mcp-management
---
Do the task by method 1 of the mcp-management skill, else by method 2. Report in a few lines: each server and tool that ran, the result, and whatever failed. Claim only what a command's output shows.
`,
  'commands/use-mcp.md': `---
name: use-mcp
description: Do a task with MCP tools
argument-hint: <task>
disable-model-invocation: true
---
Give this task to the mcp-manager subagent, and pass on its report:

$ARGUMENTS
`,
})

export const GEMINI_TEXT = `After a task done with the \`sluice\` MCP server, reply with this JSON alone, in at most 500 characters and without Markdown:
{"server":"…","tool":"…","success":true,"result":…,"error":null}
Name the tool that did the work, not call_tool. If it failed, success is false and error says why.
`
