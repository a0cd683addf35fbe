export type Attributes = [name: string, value: string | number][]

export const attribute = (attributes: Attributes, name: string): string | undefined =>
  attributes.find(([key]) => key === name)?.[1].toString()

export const number = (attributes: Attributes, name: string): string | undefined =>
  /^\d{1,9}$/.exec(attribute(attributes, name) ?? '')?.[0]

/** What a form control shows. */
export function inputText(attributes: Attributes): string {
  const type = attribute(attributes, 'type')?.toLowerCase()
  if (type === 'checkbox' || type === 'radio') return attribute(attributes, 'checked') === undefined ? '[ ] ' : '[x] '
  if (type === 'hidden' || type === 'password') return ''
  return ` ${attribute(attributes, 'value') || attribute(attributes, 'placeholder') || ''} `
}
