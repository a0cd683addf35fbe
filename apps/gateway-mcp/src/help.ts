export const HELP = `Usage: sluice-gateway [options]
       sluice-gateway wrap [options] -- COMMAND ARGS...
       sluice-gateway results

An MCP server, on stdio or HTTP, in front of the servers of a config file.

  --config FILE       the mcpServers file (SLUICE_CONFIG); by default the user's own
  --groups A,B        list these groups or servers directly, and allow nothing else (GROUPS)
  --tools A,B         the same for single tools; * and ? are wildcards (TOOLS)
  --preset NAME       the same for a preset of the config (PRESET)
  --pro-mode          list every tool directly (PRO_MODE=true)
  --expose search     keep the scope, but show it through search_tools (SLUICE_EXPOSE)
  --read-only         keep only tools that are marked read-only (SLUICE_READ_ONLY=true)
  --code              offer run_code, which chains tools in a sandboxed script (SLUICE_CODE=true)
  --no-strip-markdown leave Markdown in results (STRIP_MARKDOWN=false)
  --otel              send a span for each call to OpenTelemetry, as the OTEL_* variables say
  --state FOLDER      the state folder of your shell's sluice: for the log, the status and what you accept
  --help, --version

Over HTTP, at /mcp. Clients send the bearer token in SLUICE_TOKEN; without it, one is made and printed.

  --http PORT         serve on this port, and not on stdio; 0 takes a free one
  --host ADDRESS      listen here, and not on 127.0.0.1
  --allow-host A,B    names that clients reach it under, such as a load balancer's
  --no-token          ask for no token, so that whoever reaches the port can use every tool in scope
  --redis URL         keep stored results in Redis or Valkey, for replicas to share (SLUICE_REDIS_URL)
  --session-idle N    end a session that has been idle for N seconds (1800)

wrap stands in for one server under that server's own name, and starts it at its first use. sluice init sets it up.

  --name NAME         the server's name in your own config's rules, and in the log
  --expose names      list each tool with one line, and add describe_tools
  --eager             start the server at once
  --whole             leave its results alone
  --store FOLDER      keep stored results here, and not in the cache folder
  --config FILE       take the rules from this config, which must be there
  --user-config FILE  look for your own config here. Of several, the first that exists counts
  --otel, --state     as above

results serves read_result for every wrapped server.

  --plugin            for the Claude Code plugin: do nothing where sluice init has set up the same
  --store, --state, --config, --user-config   as above

SLUICE_DEBUG=1 shows starts, handshakes and decisions on stderr.

Example: sluice-gateway --config ~/mcp.json --groups memory,github`
