import {StateEffect, StateField, type Text} from '@codemirror/state'
import {Decoration, type DecorationSet, EditorView, WidgetType} from '@codemirror/view'
import {make} from '../interface/dom.js'
import type {Rating} from '../reader/reading.js'

export const setRatings = StateEffect.define<Rating[]>()

/** A badge after each stat block's opening line, with the rating that it measures. */
export const ratingBadges = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(badges, transaction) {
    const ratings = transaction.effects.find((effect) => effect.is(setRatings))?.value
    return ratings ? badgesFor(ratings, transaction.newDoc) : badges.map(transaction.changes)
  },
  provide: (field) => EditorView.decorations.from(field)
})

function badgesFor(ratings: Rating[], doc: Text): DecorationSet {
  const placed = ratings.filter(({line}) => line <= doc.lines)
  const badges = placed.map((rating) =>
    Decoration.widget({widget: new Badge(rating), side: 1}).range(doc.line(rating.line).to)
  )
  return Decoration.set(badges, true)
}

class Badge extends WidgetType {
  constructor(private readonly rating: Rating) {
    super()
  }

  override eq({rating}: Badge): boolean {
    return rating.measured === this.rating.measured && rating.figures === this.rating.figures
  }

  toDOM(): HTMLElement {
    const {measured, figures} = this.rating
    return make('span', {className: 'rating', title: figures}, `plays as CR ${measured}`)
  }
}
