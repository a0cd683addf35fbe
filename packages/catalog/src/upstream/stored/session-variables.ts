// Any variable may choose an account or a set of tools, so only those known not to are named. Each is a pattern.
const SHELL = `_ SHLVL PWD OLDPWD INIT_CWD PS[1-4] PROMPT HISTFILE ATUIN_.* STARSHIP_.* POSH_.* _?P9K_.* DIRENV_.* __MISE_.*
  FNM_MULTISHELL_PATH npm_lifecycle_.* npm_package_.* npm_config_local_prefix npm_command`
const TERMINAL = `TERM TERMINFO TERM_.* COLUMNS LINES COLORTERM COLORFGBG NO_COLOR FORCE_COLOR LS_COLORS GPG_TTY WINDOWID
  VTE_VERSION TMUX TMUX_PANE STY WINDOW ZELLIJ.* ITERM_.* LC_TERMINAL.* KITTY_.* ALACRITTY_.* WEZTERM_.* GHOSTTY_.*
  GNOME_TERMINAL_.* KONSOLE_.* WT_SESSION WT_PROFILE_ID`
const LOGIN = `SSH_(TTY|CLIENT|CONNECTION|AUTH_SOCK|AGENT_PID) XDG_(SESSION_ID|VTNR|ACTIVATION_TOKEN) SHELL_SESSION_ID
  SECURITYSESSIONID LaunchInstanceID XPC_.* DBUS_SESSION_BUS_ADDRESS SESSION_MANAGER XAUTHORITY DESKTOP_STARTUP_ID
  GIO_LAUNCHED_.* INVOCATION_ID JOURNAL_STREAM SYSTEMD_EXEC_PID MANAGERPID WSL_INTEROP SESSIONNAME EFC_\\d.*`
const CLIENT = `CLAUDECODE CLAUDE_PID CLAUDE_CODE_(ENTRYPOINT|SESSION_ID|SSE_PORT|MESSAGING_.*|LAUNCHED_BY_.*|CHILD_.*) AI_AGENT
  GEMINI_CLI_(IDE_.*|NO_RELAUNCH) CODEX_THREAD_ID COPILOT_AGENT_SESSION_ID OPENCODE_PID CURSOR_TRACE_ID
  VSCODE_.* CHROME_CRASHPAD_PIPE_NAME TRACEPARENT TRACESTATE`
const SLUICE = 'SLUICE_.* PROCESS_TREE_MARK'

const SESSION = new RegExp(`^(?:${[SHELL, TERMINAL, LOGIN, CLIENT, SLUICE].join(' ').replace(/\s+/g, '|')})$`)

/** Whether a variable only says when, or in which terminal or session, a command ran. */
export const isSessionVariable = (name: string): boolean => SESSION.test(name)

/** Whether a variable follows the project that a client was opened in. */
export const isPlaceVariable = (name: string): boolean =>
  /^(?:PATH|CLAUDE_PROJECT_DIR|GEMINI_PROJECT_DIR|WORKSPACE_FOLDER_PATHS)$/i.test(name)

/** Whether a folder on the PATH was made for one run, under a random name. Codex and Yarn keep their own helpers in one. */
export const isSessionFolder = (folder: string): boolean =>
  /[\\/](?:codex-arg0\w+|xfs-[\da-f]{8}|yarn--\d+-[\d.]+)$/.test(folder)
