// Expands 1,000 units with the plugin, or parses their printed Markdown with remark, once, in a process of its own.
import {readFileSync, writeFileSync} from 'node:fs'
import remarkMusterbook, {srdCreatures} from 'musterbook'
import remarkDirective from 'remark-directive'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkStringify from 'remark-stringify'
import {unified} from 'unified'

const [task, printedFile] = process.argv.slice(2)
const processor = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkDirective)
  .use(remarkMusterbook)
  .use(remarkStringify)
const members = srdCreatures().filter(({type}) => !type.includes('swarm'))
const source = Array.from(
  {length: 1000},
  (_, index) =>
    `::unit[Unit ${index}]{base="${members[index % members.length].name}" rules=${index % 3 ? 'mob' : 'platoon'} count=${10 + index}}`
).join('\n\n')

if (task === 'print') writeFileSync(printedFile, String(processor.processSync(source)).replace(/^> ?/gm, ''))
const [tree, printed] = task === 'expand' ? [processor.parse(source)] : [undefined, readFileSync(printedFile, 'utf8')]
const start = performance.now()
if (task === 'expand') processor.runSync(tree, source)
if (task === 'parse') processor.parse(printed)
console.error(`Stages: ${JSON.stringify({work: (performance.now() - start) / 1000})}`)
