export const catalogFlag = { type: 'string', value: 'FILE', help: 'work offline, from a tools.json' } as const
