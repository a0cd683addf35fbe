import type { Client } from '../client.js'
import { claudeCode } from './claude-code.js'
import { claudeDesktop } from './claude-desktop.js'
import { cursor } from './cursor.js'
import { gemini } from './gemini.js'
import { vscode } from './vscode.js'

export const clients: Client[] = [claudeCode, claudeDesktop, cursor, vscode, gemini]
