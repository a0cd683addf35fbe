import type { Backend } from '../backend.js'
import { claude } from './claude.js'
import { codex } from './codex.js'
import { copilot } from './copilot.js'
import { gemini } from './gemini.js'
import { opencode } from './opencode.js'

/** In the order in which they are tried by default. */
export const backends: Backend[] = [gemini, claude, codex, copilot, opencode]
