import { McpServer } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { browserTools } from './browser.js'
import { datasetTools } from './datasets.js'
import { scrapingTools } from './scraping.js'

serveStdio(() => {
  const server = new McpServer(
    { name: 'sluice-sample-web-data', version: '1.0.0' },
    { instructions: 'Every answer is made-up sample data. This server never reaches the network.' },
  )
  for (const tool of [...scrapingTools, ...datasetTools, ...browserTools()]) tool.addTo(server)
  return server
})
