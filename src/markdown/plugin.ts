import type {Root} from 'mdast'
import type {Plugin} from 'unified'
import type {DirectiveNames} from './directive-syntax.js'
import {parseMarkdown} from './parse.js'

/** Takes the place of remark-parse, remark-gfm and remark-directive: `unified().use(remarkParseBook, directiveNames)`. */
export const remarkParseBook: Plugin<[DirectiveNames], string, Root> = function (directives) {
  this.parser = (text) => parseMarkdown(text, directives)
}
