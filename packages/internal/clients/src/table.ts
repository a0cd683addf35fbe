/** The largest result that a client shows its model whole. */
export interface ResultLimit {
  characters: number
  /** In UTF-8. */
  bytes?: number
  tokens?: number
  lines?: number
  /** About how many characters of a larger result the model sees. The rest is cut, or moved to a file. */
  keptCharacters: number
  /** Its model sees so little of a larger result that it has to read from the file. */
  movesToFile?: boolean
  /** About what the client's own notice of that costs. */
  noticeTokens?: number
}

export interface ClientTraits {
  /** The product's name, for people. */
  title: string
  /** It defers tool definitions, and its model searches for them. */
  hasToolSearch: boolean
  /** Its model calls tools from code, which parses their results. */
  readsResultsWithCode: boolean
  /** It can put a server's question to the user (elicitation). A run without a user still answers `cancel`. */
  canBeAsked: boolean
  /** It keeps the tools that it was first given, whatever the server announces later. */
  ignoresListChanges?: boolean
  /** Of a result with `structuredContent`, its model sees that alone. */
  prefersStructuredContent?: boolean
  /** `--settings` can give it a hook that redacts results. */
  hasSettingsFlag?: boolean
  /** Unset where the limit is not known. */
  resultLimit?: ResultLimit
}

const VS_CODE: ClientTraits = {
  title: 'VS Code',
  hasToolSearch: true,
  readsResultsWithCode: false,
  canBeAsked: true,
  resultLimit: { characters: 8000, bytes: 8000, keptCharacters: 500, movesToFile: true },
}

/**
 * By `clientInfo.name`.
 * - Run, on Linux against a mock of the model's API: Claude Code, Codex, Gemini CLI, Copilot CLI and opencode. Their
 *   limits are about those that were seen, but of opencode's only the lines were. Elicitation was not tried in Copilot
 *   CLI or opencode, so they count as unable to ask.
 * - Never run, only read about in what their makers and users write: VS Code, Cursor and Claude Desktop. That holds for
 *   their names too.
 */
const CLIENTS: Record<string, ClientTraits> = {
  'claude-code': {
    title: 'Claude Code',
    hasToolSearch: true,
    readsResultsWithCode: false,
    canBeAsked: true,
    prefersStructuredContent: true,
    hasSettingsFlag: true,
    resultLimit: { characters: 50_000, tokens: 25_000, keptCharacters: 2000, movesToFile: true, noticeTokens: 100 },
  },
  'codex-mcp-client': {
    title: 'Codex',
    hasToolSearch: true,
    readsResultsWithCode: true,
    ignoresListChanges: true,
    canBeAsked: true,
    resultLimit: { characters: 40_000, keptCharacters: 40_000 },
  },
  'gemini-cli-mcp-client': {
    title: 'Gemini CLI',
    hasToolSearch: false,
    readsResultsWithCode: false,
    canBeAsked: false,
    resultLimit: { characters: 40_000, keptCharacters: 40_000 },
  },
  'copilot-cli': {
    title: 'Copilot CLI',
    hasToolSearch: false,
    readsResultsWithCode: false,
    canBeAsked: false,
    resultLimit: { characters: 20_000, bytes: 20_000, keptCharacters: 500, movesToFile: true },
  },
  opencode: {
    title: 'opencode',
    hasToolSearch: false,
    readsResultsWithCode: false,
    canBeAsked: false,
    resultLimit: { characters: 50_000, bytes: 50_000, lines: 2000, keptCharacters: 50_000 },
  },
  'Visual Studio Code': VS_CODE,
  'Visual Studio Code - Insiders': VS_CODE,
  'cursor-vscode': { title: 'Cursor', hasToolSearch: true, readsResultsWithCode: false, canBeAsked: true },
  'claude-ai': { title: 'Claude Desktop', hasToolSearch: false, readsResultsWithCode: false, canBeAsked: false },
}

/** `undefined` for an unknown client, which may be a program. */
export function traitsOf(clientName: string | undefined): ClientTraits | undefined {
  return clientName !== undefined && Object.hasOwn(CLIENTS, clientName) ? CLIENTS[clientName] : undefined
}
