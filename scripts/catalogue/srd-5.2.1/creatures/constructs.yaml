# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Animated Armor:
  size: Medium
  type: construct
  alignment: unaligned
  noun: armor
  ac: 18
  initiative: 2
  hit_dice: 6d8 + 6
  speed: 25 ft.
  stats: [14, 11, 13, 1, 3, 1]
  immunities: poison, psychic
  condition_immunities: charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft.
  passive: 6
  cr: 1
  actions:
    Multiattack: {phrase: attacks, count: two, action: Slam}
    Slam: {to_hit: 4, reach: 5, damage: 1d6 + 2 bludgeoning}

Animated Flying Sword:
  size: Small
  type: construct
  alignment: unaligned
  ac: 17
  initiative: 4
  hit_dice: 4d6
  speed: 5 ft., fly 50 ft. (hover)
  stats: [12, 15, 11, 1, 5, 1]
  saves: {dex: 4}
  immunities: poison, psychic
  condition_immunities: charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft.
  passive: 7
  cr: 1/4
  actions:
    Slash: {to_hit: 4, reach: 5, damage: 1d8 + 2 slashing}

Clay Golem:
  size: Large
  type: construct
  alignment: unaligned
  noun: golem
  ac: 14
  initiative: 3
  hit_dice: 13d10 + 52
  speed: 30 ft.
  stats: [20, 9, 18, 3, 8, 1]
  resistances: bludgeoning, piercing, slashing
  immunities: acid, poison, psychic
  condition_immunities: charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft.
  passive: 9
  languages: Common plus one other language
  cr: 9
  traits:
    Acid Absorption: Acid damage heals {it} by its amount, and does it no harm.
    Berserk:
      Roll 1d6 each time {it}'s turn starts while it is Bloodied. A 6 sends it berserk until it is destroyed or stops being
      Bloodied. It then spends every turn attacking the closest creature in its sight, or an object if it can reach no creature.
    Immutable Form: {phrase: Immutable Form}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: "{It} makes two Slam attacks. Or else it makes three Slam attacks, on a turn when it has used Hasten."
    Slam:
      to_hit: 9
      reach: 5
      damage: 1d10 + 5 bludgeoning plus 1d12 acid
      rider: and the target's Hit Point maximum decreases by the Acid damage that it took.
  bonus_actions:
    Hasten (Recharge 5–6): "{It} both Dashes and Disengages."

Flesh Golem:
  size: Medium
  type: construct
  alignment: neutral
  noun: golem
  ac: 9
  initiative: -1
  hit_dice: 15d8 + 60
  speed: 30 ft.
  stats: [19, 9, 18, 6, 10, 5]
  immunities: lightning, poison
  condition_immunities: charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft.
  passive: 10
  languages: understands Common plus one other language but can't speak
  cr: 5
  traits:
    Aversion to Fire: After {it} takes Fire damage, its ability checks and attack rolls have Disadvantage until its next turn ends.
    Berserk: >-
      Roll 1d6 each time {it}'s turn starts while it is Bloodied. A 6 sends it berserk until it is destroyed or stops being
      Bloodied. It then spends every turn attacking the closest creature in its sight, or an object if it can reach no creature.


      Its creator can calm it from within 60 feet, if it can hear them, with an action and a successful DC 15 Charisma
      (Persuasion) check. The calm lasts until its next turn starts, when it rolls for Berserk as before.
    Immutable Form: {phrase: Immutable Form}
    Lightning Absorption: {phrase: heals from, type: Lightning}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Slam}
    Slam: {to_hit: 7, reach: 5, damage: 2d8 + 4 bludgeoning plus 1d8 lightning}

Gorgon:
  size: Large
  type: construct
  alignment: unaligned
  ac: 19
  initiative: 0
  hit_dice: 12d10 + 48
  speed: 40 ft.
  stats: [20, 11, 18, 2, 12, 7]
  skills: {Perception: 7}
  condition_immunities: exhaustion, petrified
  senses: darkvision 60 ft.
  passive: 17
  cr: 5
  actions:
    Gore:
      to_hit: 8
      reach: 5
      damage: 2d12 + 5 piercing
      rider: {phrase: charge knocks prone, size: Large}
    Petrifying Breath (Recharge 5–6):
      save:
        ability: con
        dc: 15
        area: 30-foot cone
        failure: {phrase: petrifies}
  bonus_actions:
    Trample:
      save:
        ability: dex
        dc: 16
        targets: {phrase: one prone, feet: 5}
        damage: 2d10 + 5 bludgeoning
        success: half

Iron Golem:
  size: Large
  type: construct
  alignment: unaligned
  noun: golem
  ac: 20
  initiative: 9
  hit_dice: 24d10 + 120
  speed: 30 ft.
  stats: [24, 9, 20, 3, 11, 1]
  immunities: fire, poison, psychic
  condition_immunities: charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft.
  passive: 10
  languages: understands Common plus two other languages but can't speak
  cr: 16
  traits:
    Fire Absorption: {phrase: heals from, type: Fire}
    Immutable Form: {phrase: Immutable Form}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Bladed Arm, action2: Fiery Bolt}
    Bladed Arm: {to_hit: 12, reach: 10, damage: 3d8 + 7 slashing plus 3d6 fire}
    Fiery Bolt: {to_hit: 10, range: 120, damage: 8d8 fire}
    Poison Breath (Recharge 6):
      save: {ability: con, dc: 18, area: 60-foot cone, damage: 10d10 poison, success: half}

Stone Golem:
  size: Large
  type: construct
  alignment: unaligned
  noun: golem
  ac: 18
  initiative: 3
  hit_dice: 21d10 + 105
  speed: 30 ft.
  stats: [22, 9, 20, 3, 11, 1]
  immunities: poison, psychic
  condition_immunities: charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft.
  passive: 10
  languages: understands Common plus two other languages but can't speak
  cr: 10
  traits:
    Immutable Form: {phrase: Immutable Form}
    Magic Resistance: {phrase: Magic Resistance}
  actions:
    Multiattack: {phrase: attacks of two kinds, count: two, action: Slam, action2: Force Bolt}
    Slam: {to_hit: 10, reach: 5, damage: 2d8 + 6 bludgeoning plus 2d8 force}
    Force Bolt: {to_hit: 9, range: 120, damage: 4d10 force}
  bonus_actions:
    Slow (Recharge 5–6): {phrase: casts unaided, spell: Slow, ability: Constitution, dc: 17}
