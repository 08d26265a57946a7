import {type CSSToken, TokenType, tokenize} from '@csstools/css-tokenizer'
import {ProblemError} from '../../diagnostics/problem.js'
import {isRemote} from '../address.js'
import type {Place} from '../place.js'

const addressFunctions = /^(?:url|src)$/i
const imageFunctions = /^(?:-webkit-)?image(?:-set)?$/i

/**
 * An author's CSS with every address embedded or dropped. It works on tokens, whose values are decoded as the browser
 * would decode them, so that `u\72l(…)` hides nothing.
 */
export async function cleanCss(
  css: string,
  place: Place,
  firstLine = 1,
  imported = new Set([place.file])
): Promise<string> {
  const tokens = tokenize({css})
  const functions: string[] = []
  let output = ''
  let line = firstLine

  async function embed(address: string): Promise<string> {
    if (/^#[\w.:-]+$/.test(address)) return `url(${address})`
    return (await place.assets.cssValue(address.trim(), place, line)) ?? 'none'
  }

  // Passes over tokens up to the end of a function or a rule, and gives the first address among them.
  let index = 0
  function skipTo(end: TokenType): string {
    let address: string | undefined
    for (let depth = 0; index < tokens.length - 1; ) {
      const token = tokens[++index] as CSSToken
      line += token[1].split('\n').length - 1
      if (token[0] === TokenType.String || token[0] === TokenType.URL) address ??= token[4].value
      if (token[0] === end && depth === 0) break
      if (token[0] === TokenType.Function || token[0] === TokenType.OpenParen) depth++
      if (token[0] === TokenType.CloseParen) depth--
    }
    return address ?? ''
  }

  for (; index < tokens.length; index++) {
    const token = tokens[index] as CSSToken
    const name = token[0] === TokenType.Function || token[0] === TokenType.AtKeyword ? token[4].value.toLowerCase() : ''
    if (token[0] === TokenType.AtKeyword && name === 'import') {
      output += await importSheet(skipTo(TokenType.Semicolon), place, line, imported)
    } else if (token[0] === TokenType.AtKeyword && /^(?:namespace|charset)$/.test(name)) {
      skipTo(TokenType.Semicolon)
    } else if (
      token[0] === TokenType.URL ||
      (token[0] === TokenType.String && imageFunctions.test(functions.at(-1) ?? ''))
    ) {
      output += await embed(token[4].value)
    } else if (token[0] === TokenType.Function && addressFunctions.test(name)) {
      output += await embed(skipTo(TokenType.CloseParen))
    } else if (token[0] === TokenType.BadURL || (token[0] === TokenType.Function && name === 'expression')) {
      place.report({rule: 'unsafe-removed', message: 'Removed a script or a malformed address from CSS.', line})
      if (name) skipTo(TokenType.CloseParen)
      output += 'none'
    } else {
      if (token[0] === TokenType.Function || token[0] === TokenType.OpenParen) functions.push(name)
      if (token[0] === TokenType.CloseParen) functions.pop()
      output += token[0] === TokenType.Comment ? '/**/' : token[1]
    }
    if (token[1].includes('\n')) line += token[1].split('\n').length - 1
  }
  // Nothing may close the `<style>` element that this goes into.
  return output.replace(/<(?=[/!a-z])/gi, '\\3c ')
}

async function importSheet(address: string, place: Place, line: number, imported: Set<string>): Promise<string> {
  if (isRemote(address)) {
    const message = `Left out the stylesheet \`${address}\`, which is on the web. Save it and its fonts beside the book.`
    place.report({rule: 'asset-remote', message, line})
    return ''
  }
  try {
    const file = place.assets.findSheet(address, place.file)
    if (imported.has(file)) return ''
    imported.add(file)
    const report: Place['report'] = (problem) => place.report({...problem, line})
    return await cleanCss(place.assets.readText(file), {...place, file, report}, 1, imported)
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    place.report({rule: error.rule, message: error.message, line})
    return ''
  }
}
