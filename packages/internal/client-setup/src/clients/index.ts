import type { Client } from '../client.js'
import { claudeCode } from './claude-code.js'
import { claudeDesktop } from './claude-desktop.js'
import { codex } from './codex.js'
import { copilot } from './copilot.js'
import { cursor } from './cursor.js'
import { gemini } from './gemini.js'
import { opencode } from './opencode.js'
import { antigravity, cline, windsurf } from './others.js'
import { vscode } from './vscode.js'
import { zed } from './zed.js'

export const clients: Client[] = [
  claudeCode,
  claudeDesktop,
  cursor,
  vscode,
  gemini,
  codex,
  copilot,
  opencode,
  cline,
  zed,
  windsurf,
  antigravity,
]
