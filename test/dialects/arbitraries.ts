import fc from 'fast-check'
import {curlyMonster, quotedMonster, statLines} from './support.js'

const marks = String.raw`{{ }} { } {{note {{monster {{wide {{toc {{frontCover}} {{quote {{footnote {wide} {color:red} {#id} \page \column : :: ::: :-: > ___ --- # ## | || ^| |-| ^ * ** *** - <div> </div> <table> </table> <style> </style> <!-- --> <br> [a]: $[a] $[a+1] $[b](x) [[ ]] ![[a.png]] [!note] %% == ![](a.png) [x](#p2) [ ] " = word name: ac: monster:`
const pieces = [...marks.split(' '), '```', '```statblock', '```metadata', '`', "<div class='wide'>", ...statLines]

export const anyBrew = fc
  .array(
    fc.tuple(fc.constantFrom(...pieces, curlyMonster, quotedMonster), fc.constantFrom('\n', '\n', '\n\n', ' ', '')),
    {
      maxLength: 40,
      size: 'max'
    }
  )
  .map((parts) => `${parts.flat().join('')}\n\\page\n`)

const leaf = fc.constantFrom(
  'W W',
  '## W',
  '# W',
  '##### W',
  '- W\n- W',
  '**W** :: W',
  '***W. *** W',
  'W {{pen,color:red W}} W^W^',
  '| W | W |\n|--|--|\n| W | W |',
  '| W ||\n| W | W |\n|--|--|\n| W | W |',
  '### W\n{color:red}',
  'W\n:\nW',
  'W\n\\column\nW',
  'W\n<!-- hidden -->\nW',
  '[[Page|W]]',
  `${curlyMonster.replace('ignores', 'W')}`,
  `${quotedMonster.replace('ignores', 'W')}\n`
)
const wrappers = ['note', 'descriptive', 'wide', 'quote', 'classTable,frame', 'spellList', 'artist', 'own,color:red']
const {blocks} = fc.letrec((tie) => ({
  blocks: fc.array(tie('block'), {minLength: 1, maxLength: 3}).map((list) => list.join('\n\n')),
  block: fc.oneof(
    {maxDepth: 3},
    leaf,
    leaf,
    fc.tuple(fc.constantFrom(...wrappers), tie('blocks')).map(([name, text]) => `{{${name}\n${text}\n}}`),
    fc
      .tuple(fc.constantFrom('wide', 'descriptive'), tie('blocks'))
      .map(([name, text]) => `<div class='${name}'>\n${text}\n</div>`),
    tie('blocks').map((text) => text.replace(/^/gm, '> '))
  )
}))

/** Pages of well-formed blocks, in which each word is different. */
export const wordyBrew = fc.array(blocks, {minLength: 1, maxLength: 3}).map((pages) => {
  let count = 0
  return `{{color:navy W}} [[Page|W]]\n\n${pages.join('\n\\page\n')}`.replace(/\bW\b/g, () => `word${count++}`)
})
