import { z } from 'zod'
import { pageSummary, pageTitle } from './page.js'
import { address, type SampleTool, sampleTool } from './sample-tool.js'

/** A pretend browser that remembers its address and what was typed, so that the server has tools that are not read-only. */
export function browserTools(): SampleTool[] {
  let page = { url: 'https://example.com/', typed: '' }
  const open = (url: string): string => {
    page = { url, typed: '' }
    return `Now at ${url}`
  }
  return [
    sampleTool({
      name: 'scraping_browser_navigate',
      description: 'Opens a URL in the browser session.',
      input: { url: address('the page to open') },
      changesState: true,
      answer: ({ url }) => open(url),
    }),
    sampleTool({
      name: 'scraping_browser_snapshot',
      description: 'Lists the elements of the open page, each with the ref that clicks it or types into it.',
      input: {},
      answer: () =>
        `Page: ${page.url}\n- link "Reviews" [ref=reviews]\n- searchbox ${JSON.stringify(page.typed)} [ref=search]`,
    }),
    sampleTool({
      name: 'scraping_browser_click_ref',
      description: 'Clicks a link on the open page.',
      input: { ref: z.enum(['reviews']).describe('The ref of a link in the snapshot') },
      changesState: true,
      answer: ({ ref }) => open(`https://example.com/${ref}`),
    }),
    sampleTool({
      name: 'scraping_browser_type_ref',
      description: 'Types text into a field on the open page.',
      input: {
        ref: z.enum(['search']).describe('The ref of a field in the snapshot'),
        text: z.string().describe('The text to type'),
      },
      changesState: true,
      answer: ({ ref, text }) => {
        page.typed = text
        return `Typed into ${ref}`
      },
    }),
    sampleTool({
      name: 'scraping_browser_get_text',
      description: 'Returns the visible text of the open page.',
      input: {},
      answer: () => `${pageTitle}\n${pageSummary}`,
    }),
  ]
}
