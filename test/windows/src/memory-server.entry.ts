// The real server, bundled, since Wine does not show pnpm's links as links.
import '@modelcontextprotocol/server-memory/dist/index.js'
