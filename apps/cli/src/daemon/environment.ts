import type { Environment } from '../shell/shell.js'

const POSITION = '_ SHLVL PWD OLDPWD INIT_CWD PS1 PS2 PROMPT ATUIN_HISTORY_ID'
const TERMINAL = `TERM TERMINFO TERM_PROGRAM TERM_PROGRAM_VERSION TERM_SESSION_ID COLUMNS LINES COLORTERM COLORFGBG NO_COLOR
  FORCE_COLOR LS_COLORS GPG_TTY WINDOWID VTE_VERSION TMUX TMUX_PANE STY WINDOW ZELLIJ ZELLIJ_PANE_ID ZELLIJ_SESSION_NAME
  SSH_TTY SSH_CLIENT SSH_CONNECTION XDG_SESSION_ID SHELL_SESSION_ID SECURITYSESSIONID ITERM_SESSION_ID ITERM_PROFILE
  LC_TERMINAL LC_TERMINAL_VERSION KITTY_WINDOW_ID KITTY_PID ALACRITTY_WINDOW_ID WEZTERM_PANE GNOME_TERMINAL_SCREEN
  GNOME_TERMINAL_SERVICE KONSOLE_DBUS_SESSION KONSOLE_DBUS_WINDOW WT_SESSION WT_PROFILE_ID VSCODE_IPC_HOOK_CLI
  STARSHIP_SESSION_KEY ATUIN_SESSION`
const PER_COMMAND = `GROUPS TOOLS PRESET PRO_MODE SLUICE_GROUPS SLUICE_TOOLS SLUICE_PRESET SLUICE_PRO_MODE SLUICE_READ_ONLY
  SLUICE_EXPOSE SLUICE_CONFIG SLUICE_DEBUG SLUICE_DAEMON_IDLE_MS`

const PASSING = new Set(`${POSITION} ${TERMINAL} ${PER_COMMAND}`.split(/\s+/))

/**
 * All that a daemon and its servers are given. Shells share a daemon only when this is equal, so no server sees a value
 * that the calling shell does not have. Any variable may be a credential; only those known to say where a command was
 * typed are left out, and not even those if the config reads them.
 */
export function relevantEnvironment(env: Environment, readByConfig: string[]): Environment {
  const names = Object.keys(env).filter((name) => !PASSING.has(name) || readByConfig.includes(name))
  return Object.fromEntries(names.sort().map((name) => [name, env[name]]))
}
