packages:
  - packages/*
  - packages/internal/*
  - apps/*
  - release
  - test/*

engineStrict: true

overrides:
  # The SDK accepts 1.x and 2.x. The newest 2.x needs Node 22.
  "@hono/node-server": ^1.19.9
  # Needed by knip. 5.1 needs Node 22.
  strip-json-comments: 5.0.3

allowBuilds:
  "@anthropic-ai/claude-code": true
  "@github/keytar": false
  esbuild: false
  node-pty: false
  protobufjs: false

catalog:
  "@anthropic-ai/mcpb": ^2.1.2
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/sdk": ^1.32.3
  # Exact, since the gateway overrides methods that the SDK does not make public.
  "@modelcontextprotocol/server": 2.6.0
  atomically: ^2.1.1
  env-paths: ^4.0.0
  execa: ^9.6.1
  jsonc-parser: ^3.3.1
  quick-lru: ^7.3.0
  zod: ^4.6.7
