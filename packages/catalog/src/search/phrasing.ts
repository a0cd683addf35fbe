const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?'
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`
const DATE = String.raw`\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?/\d{4}|(?:${MONTH} ${DAY}|${DAY} (?:of )?${MONTH})(?:,? \d{4})?)\b`

/** Values in a request, and the words by which a tool would ask for each. */
const VALUES: [RegExp, string][] = [
  [/\b(?:remember|memori[sz]e|keep in mind|don't forget) that\b(?:[^.;,]|\.\S)*/gi, ' remember fact '],
  [/\b(?:https?:\/\/|www\.)(?:www\.)?([^\s/]*?)(?:\.[a-z]+\b)?(?:[/:?#,.]?(?!\S)|[/:?#]\S*)/gi, ' url $1 '],
  [/(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+/g, ' email '],
  [new RegExp(DATE, 'gi'), ' date '],
  [/[$€£¥]\d[\d,.]*/g, ' amount '],
  [/(?<!\S)#(?=[a-z])/g, ' channel '],
  [/(?<!\S)\S*\*\.\w+/g, ' file pattern '],
  [/(?<![\w./~-])[\w./~-]+\.(txt|md|json|ya?ml|csv|pdf|docx?|xlsx?|pptx?|html?|log|png|jpe?g|mp[34])\b/gi, ' file $1 '],
  [/(?<![^\s'"`])(?:[a-z]:[\\/]|~?\/(?=[\w.-]+\/))[\w./\\-]*/gi, ' path '],
  [/\b\d\d?(?::\d\d)? ?[ap]m\b/gi, ' time '],
  [/\d (?:[*×+÷^]|times|plus|minus|(?:multiplied|divided) by) \d+/gi, ' calculate '],
  [/\bto-do(?=s?\b)|\bto do(?= list)/gi, 'todo'],
  [/\b(?:select (?:\*|count\()|insert into \w+ ?(?:\(|values)|alter table)/gi, ' sql query '],
  // What is opened decides what "open" means.
  [/\b(?:open|load)\s+(?:(?:a|the|this)\s+)?(?=web ?page|web ?site|url\b|link\b)/gi, ' navigate '],
]

/** Puts the kind of each value in its place: the words of a path or an address say nothing about the tool. */
export const withValuesNamed = (query: string): string =>
  VALUES.reduce((text, [pattern, kind]) => text.replace(pattern, kind), query)

/** Words that frame a request and seldom belong to what is asked for. */
export const FRAMING = `want need like help assist try able possible use tool know tell give provide let sure looking
  interested wondering specific particular certain good great best well thing something anything someone way currently
  now today one include regarding related based information detailed comprehensive various relevant appreciate require
  urgently accurate extremely highly really get more most out up all take bring keep come seem feel hope love wish curious
  ensure understand consider inside everything same several few lot bit kind over through around before after already still
  again only even ever maybe perhaps exactly actually especially right entire whole nice perfect ideal reliable effective
  efficient suitable different further additional potential important`
