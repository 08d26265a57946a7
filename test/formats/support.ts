import {Library} from '../../src/catalogue/library.js'
import {toCreature} from '../../src/formats/bestiary.js'
import {readBestiary, Shelf} from '../../src/formats/read-bestiary.js'

/** The creature of a name, from bestiary files given as text or as JSON data, and every warning on the way to it. */
export function creatureFrom(name, ...files) {
  const library = new Library({})
  const shelf = new Shelf()
  const problems = []
  const tell = (problem) => {
    if (problem instanceof Error) throw problem
    problems.push(problem)
  }
  for (const file of files) {
    const read =
      typeof file === 'string' ? readBestiary(file, 'a.yaml') : readBestiary(JSON.stringify(file), 'a.json', shelf)
    problems.push(...read.problems)
    for (const each of read.definitions)
      library.bestiary.add(each, each.name, tell, () => toCreature(each, library, tell))
  }
  return {...library.creature(name), problems}
}

export const namesOf = (entries) => entries.map(({name}) => name)
