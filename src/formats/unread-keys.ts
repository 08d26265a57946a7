import {isRecord, quote} from '../input/clean-text.js'
import type {PathProblem} from '../input/validate.js'
import {type Data, finite, isBlank} from './records.js'

/**
 * Lends a record to a reader, and warns of each key, at any depth, that says something and was never looked at. So no
 * list of known keys has to be kept in step with a reader. `harmless` matches the keys, or paths, that never print.
 */
export function readEveryKey<Result extends {problems: PathProblem[]}>(
  item: Data,
  harmless: RegExp,
  read: (item: Data) => Result
): Result {
  const seen = new Map<object, Set<PropertyKey>>()
  const watcher: ProxyHandler<Data> = {
    get(target, key: string) {
      const value = target[key]
      seen.set(target, (seen.get(target) ?? new Set()).add(key))
      if (typeof value === 'number') return finite(value, key)
      return typeof value === 'object' && value !== null ? new Proxy(value as Data, watcher) : value
    }
  }
  function unread(value: unknown, path: string[]): PathProblem[] {
    if (Array.isArray(value)) return value.flatMap((each) => unread(each, path))
    if (!isRecord(value)) return []
    return Object.entries(value).flatMap(([key, inner]) => {
      if (harmless.test(key) || harmless.test([...path, key].join('.')) || isBlank(inner) || inner === false) return []
      return seen.get(value)?.has(key) ? unread(inner, [...path, key]) : unreadKey([...path, key])
    })
  }
  const result = read(new Proxy(item, watcher))
  return {...result, problems: [...result.problems, ...unread(item, [])]}
}

export function unreadKey(path: string[]): PathProblem {
  const message = `The key ${quote(path.join('.'))} is not read, so what it says is left out.`
  return {rule: 'unread-key', message, path}
}

/** Matches any of some keys, given with spaces between them. A `*` stands for any letters. */
export function keyPattern(...keys: string[]): RegExp {
  return new RegExp(`^(?:${keys.join(' ').replaceAll('.', '\\.').replaceAll('*', '\\w*').replaceAll(' ', '|')})$`, 'i')
}
