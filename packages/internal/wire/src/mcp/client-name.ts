/** What servers are told their client is called. */
export const CLIENT_NAME = 'sluice'
