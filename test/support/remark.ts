import rehypeStringify from 'rehype-stringify'
import remarkDirective from 'remark-directive'
import remarkFrontmatter from 'remark-frontmatter'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import {unified} from 'unified'
import remarkMusterbook from '../../src/index.js'
import {textOf} from './book.js'

export const parser = () =>
  unified().use(remarkParse).use(remarkGfm, {singleTilde: false}).use(remarkFrontmatter).use(remarkDirective)

/** Runs the plugin in someone else's pipeline. */
export function host(markdown, options, {before = [], after = []} = {}) {
  const file = parser()
    .use(before)
    .use(remarkMusterbook, options)
    .use(after)
    .use(remarkRehype)
    .use(rehypeStringify)
    .processSync(markdown)
  return {
    file,
    html: String(file),
    text: textOf(String(file)),
    problems: file.messages.map(({ruleId, line}) => `${line} ${ruleId}`),
    messages: file.messages.map(({message}) => message).join('\n')
  }
}
