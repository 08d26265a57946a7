# Figures from the SRD 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0. The words are ours. See ../README.md.

Allosaurus:
  size: Large
  type: beast
  subtype: dinosaur
  alignment: unaligned
  ac: 13
  initiative: 1
  hit_dice: 6d10 + 18
  speed: 60 ft.
  stats: [19, 13, 17, 2, 12, 5]
  skills: {Perception: 5}
  passive: 15
  cr: 2
  actions:
    Bite: {to_hit: 6, reach: 5, damage: 2d10 + 4 piercing}
    Claws:
      to_hit: 6
      reach: 5
      damage: 1d8 + 4 slashing
      rider:
        If {it} moved 30+ feet straight toward a Large or smaller target just before this hit, the target also has the Prone
        condition, and {it} can follow with one Bite attack on it.

Ankylosaurus:
  size: Huge
  type: beast
  subtype: dinosaur
  alignment: unaligned
  ac: 15
  initiative: 0
  hit_dice: 8d12 + 16
  speed: 30 ft.
  stats: [19, 11, 15, 2, 12, 5]
  saves: {str: 6}
  passive: 11
  cr: 3
  actions:
    Multiattack: {phrase: attacks, count: two, action: Tail}
    Tail:
      to_hit: 6
      reach: 10
      damage: 1d10 + 4 bludgeoning
      rider: {phrase: knocks prone, size: Huge}

Ape:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 3d8 + 6
  speed: 30 ft., climb 30 ft.
  stats: [16, 14, 14, 6, 12, 7]
  skills: {Athletics: 5, Perception: 3}
  passive: 13
  cr: 1/2
  actions:
    Multiattack: {phrase: attacks, count: two, action: Fist}
    Fist: {to_hit: 5, reach: 5, damage: 1d4 + 3 bludgeoning}
    Rock (Recharge 6): {to_hit: 5, range: 25/50, damage: 2d6 + 3 bludgeoning}

Archelon:
  size: Huge
  type: beast
  subtype: dinosaur
  alignment: unaligned
  ac: 17
  initiative: 3
  hit_dice: 12d12 + 12
  speed: 20 ft., swim 80 ft.
  stats: [18, 16, 13, 4, 14, 6]
  skills: {Stealth: 5}
  passive: 12
  cr: 4
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite: {to_hit: 6, reach: 5, damage: 3d6 + 4 piercing}

Baboon:
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d6
  speed: 30 ft., climb 30 ft.
  stats: [8, 14, 11, 4, 12, 6]
  passive: 11
  cr: 0
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Bite: {to_hit: 1, reach: 5, damage: 1d4 - 1 piercing}

Badger:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 0
  hit_dice: 1d4 + 3
  speed: 20 ft., burrow 5 ft.
  stats: [10, 11, 16, 2, 12, 5]
  skills: {Perception: 3}
  resistances: poison
  senses: darkvision 30 ft.
  passive: 13
  cr: 0
  actions:
    Bite: {to_hit: 2, reach: 5, damage: 1 piercing}

Bat:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d4 - 1
  speed: 5 ft., fly 30 ft.
  stats: [2, 15, 8, 2, 12, 4]
  senses: blindsight 60 ft.
  passive: 11
  cr: 0
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1 piercing}

Black Bear:
  size: Medium
  type: beast
  alignment: unaligned
  noun: bear
  ac: 11
  initiative: 1
  hit_dice: 3d8 + 6
  speed: 30 ft., climb 30 ft., swim 30 ft.
  stats: [15, 12, 14, 2, 12, 7]
  skills: {Perception: 5}
  senses: darkvision 60 ft.
  passive: 15
  cr: 1/2
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 4, reach: 5, damage: 1d6 + 2 slashing}

Blood Hawk:
  size: Small
  type: beast
  alignment: unaligned
  noun: hawk
  ac: 12
  initiative: 2
  hit_dice: 2d6
  speed: 10 ft., fly 60 ft.
  stats: [6, 14, 10, 3, 14, 5]
  skills: {Perception: 6}
  passive: 16
  cr: 1/8
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Beak: {to_hit: 4, reach: 5, damage: 1d4 + 2 piercing, rider: "or [1d8 + 2 piercing] against a Bloodied target."}

Boar:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 0
  hit_dice: 2d8 + 4
  speed: 40 ft.
  stats: [13, 11, 14, 2, 9, 5]
  passive: 9
  cr: 1/4
  traits:
    Bloodied Fury: As long as it is Bloodied, {it} gains Advantage on attack rolls.
  actions:
    Gore:
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 piercing
      rider: {phrase: charge, size: Medium, damage: 1d6 piercing, run: 20}

Brown Bear:
  size: Large
  type: beast
  alignment: unaligned
  noun: bear
  ac: 11
  initiative: 1
  hit_dice: 3d10 + 6
  speed: 40 ft., climb 30 ft.
  stats: [17, 12, 15, 2, 13, 7]
  skills: {Perception: 3}
  senses: darkvision 60 ft.
  passive: 13
  cr: 1
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Bite, action2: Claw}
    Bite: {to_hit: 5, reach: 5, damage: 1d8 + 3 piercing}
    Claw:
      to_hit: 5
      reach: 5
      damage: 1d4 + 3 slashing
      rider: {phrase: knocks prone, size: Large}

Camel:
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  initiative: -1
  hit_dice: 2d10 + 6
  speed: 50 ft.
  stats: [15, 8, 17, 2, 11, 5]
  saves: {con: 5}
  senses: darkvision 60 ft.
  passive: 10
  cr: 1/8
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1d4 + 2 bludgeoning}

Cat:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d4
  speed: 40 ft., climb 40 ft.
  stats: [3, 15, 10, 3, 12, 7]
  saves: {dex: 4}
  skills: {Perception: 3, Stealth: 4}
  senses: darkvision 60 ft.
  passive: 13
  cr: 0
  traits:
    Jumper: Dexterity, not Strength, sets how far {it} jumps.
  actions:
    Scratch: {to_hit: 4, reach: 5, damage: 1 slashing}

Constrictor Snake:
  size: Large
  type: beast
  alignment: unaligned
  noun: snake
  ac: 13
  initiative: 2
  hit_dice: 2d10 + 2
  speed: 30 ft., swim 30 ft.
  stats: [15, 14, 12, 1, 10, 3]
  skills: {Perception: 2, Stealth: 4}
  senses: blindsight 10 ft.
  passive: 12
  cr: 1/4
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1d8 + 2 piercing}
    Constrict:
      save:
        ability: str
        dc: 12
        targets: {phrase: one small enough in sight, size: Medium, feet: 5}
        damage: 3d4 bludgeoning
        failure: {phrase: constricts, dc: 12}

Crab:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 0
  hit_dice: 1d4 + 1
  speed: 20 ft., swim 20 ft.
  stats: [6, 11, 12, 1, 8, 2]
  skills: {Stealth: 2}
  senses: blindsight 30 ft.
  passive: 9
  cr: 0
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Claw: {to_hit: 2, reach: 5, damage: 1 bludgeoning}

Crocodile:
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 0
  hit_dice: 2d10 + 2
  speed: 20 ft., swim 30 ft.
  stats: [15, 10, 13, 2, 10, 5]
  saves: {con: 3}
  skills: {Stealth: 2}
  passive: 10
  cr: 1/2
  traits:
    Hold Breath: {phrase: Hold Breath, time: 1 hour}
  actions:
    Bite:
      to_hit: 4
      reach: 5
      damage: 1d8 + 2 piercing
      rider: A Medium or smaller target also has the Grappled condition (escape DC 12), and the Restrained condition while it is held.

Deer:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 1d8
  speed: 50 ft.
  stats: [11, 16, 11, 2, 14, 5]
  skills: {Perception: 4}
  senses: darkvision 60 ft.
  passive: 14
  cr: 0
  traits:
    Agile: {phrase: Agile}
  actions:
    Ram: {to_hit: 2, reach: 5, damage: 1d4 bludgeoning}

Dire Wolf:
  size: Large
  type: beast
  alignment: unaligned
  noun: wolf
  ac: 14
  initiative: 2
  hit_dice: 3d10 + 6
  speed: 50 ft.
  stats: [17, 15, 15, 3, 12, 7]
  skills: {Perception: 5, Stealth: 4}
  senses: darkvision 60 ft.
  passive: 15
  cr: 1
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Bite:
      to_hit: 5
      reach: 5
      damage: 1d10 + 3 piercing
      rider: {phrase: knocks prone, size: Large}

Draft Horse:
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 2d10 + 4
  speed: 40 ft.
  stats: [18, 10, 15, 2, 11, 7]
  passive: 10
  cr: 1/4
  actions:
    Hooves: {to_hit: 6, reach: 5, damage: 1d4 + 4 bludgeoning}

Eagle:
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d6 + 1
  speed: 10 ft., fly 60 ft.
  stats: [6, 15, 12, 2, 14, 7]
  skills: {Perception: 6}
  passive: 16
  cr: 0
  actions:
    Talons: {to_hit: 4, reach: 5, damage: 1d4 + 2 slashing}

Elephant:
  size: Huge
  type: beast
  alignment: unaligned
  ac: 12
  initiative: -1
  hit_dice: 8d12 + 24
  speed: 40 ft.
  stats: [22, 9, 17, 3, 11, 6]
  passive: 10
  cr: 4
  actions:
    Multiattack: {phrase: attacks, count: two, action: Gore}
    Gore:
      to_hit: 8
      reach: 5
      damage: 2d8 + 6 piercing
      rider: {phrase: charge knocks prone, size: Huge}
  bonus_actions:
    Trample:
      save:
        ability: dex
        dc: 16
        targets: {phrase: one prone, feet: 5}
        damage: 2d10 + 6 bludgeoning
        success: half

Elk:
  size: Large
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 2d10
  speed: 50 ft.
  stats: [16, 10, 11, 2, 10, 6]
  skills: {Perception: 2}
  senses: darkvision 60 ft.
  passive: 12
  cr: 1/4
  actions:
    Ram:
      to_hit: 5
      reach: 5
      damage: 1d6 + 3 bludgeoning
      rider: {phrase: charge, size: Large, damage: 1d6 bludgeoning, run: 20}

Frog:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 1d4 - 1
  speed: 20 ft., swim 20 ft.
  stats: [1, 13, 8, 1, 8, 3]
  skills: {Perception: 1, Stealth: 3}
  senses: darkvision 30 ft.
  passive: 11
  cr: 0
  traits:
    Amphibious: {phrase: Amphibious}
    Standing Leap: {phrase: Standing Leap, feet: 10, feet2: 5}
  actions:
    Bite: {to_hit: 3, reach: 5, damage: 1 piercing}

Giant Ape:
  size: Huge
  type: beast
  alignment: unaligned
  noun: ape
  ac: 12
  initiative: 5
  hit_dice: 16d12 + 64
  speed: 40 ft., climb 40 ft.
  stats: [23, 14, 18, 5, 12, 7]
  skills: {Athletics: 9, Perception: 4, Survival: 4}
  passive: 14
  cr: 7
  actions:
    Multiattack: {phrase: attacks, count: two, action: Fist}
    Fist: {to_hit: 9, reach: 10, damage: 3d10 + 6 bludgeoning}
    Boulder Toss (Recharge 6):
      text: "{It} throws a boulder at a point within 90 feet and in its sight."
      save:
        ability: dex
        dc: 17
        targets: each creature in a 5-foot-radius Sphere around that point
        damage: 7d6 bludgeoning
        failure: {phrase: knocks prone, size: Large}
        success: half
  bonus_actions:
    Leap: {phrase: Leap}

Giant Badger:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 0
  hit_dice: 2d8 + 6
  speed: 30 ft., burrow 10 ft.
  stats: [13, 10, 17, 2, 12, 5]
  skills: {Perception: 3}
  resistances: poison
  senses: darkvision 60 ft.
  passive: 13
  cr: 1/4
  actions:
    Bite: {to_hit: 3, reach: 5, damage: 2d4 + 1 piercing}

Giant Bat:
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 4d10
  speed: 10 ft., fly 60 ft.
  stats: [15, 16, 11, 2, 12, 6]
  senses: blindsight 120 ft.
  passive: 11
  cr: 1/4
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d6 + 3 piercing}

Giant Boar:
  size: Large
  type: beast
  alignment: unaligned
  noun: boar
  ac: 13
  initiative: 0
  hit_dice: 5d10 + 15
  speed: 40 ft.
  stats: [17, 10, 16, 2, 7, 5]
  saves: {str: 5}
  passive: 8
  cr: 2
  traits:
    Bloodied Fury: As long as it is Bloodied, {it} gains Advantage on melee attack rolls.
  actions:
    Gore:
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 piercing
      rider: {phrase: charge, size: Large, damage: 2d6 piercing, run: 20}

Giant Centipede:
  size: Small
  type: beast
  alignment: unaligned
  noun: centipede
  ac: 14
  initiative: 2
  hit_dice: 2d6 + 2
  speed: 30 ft., climb 30 ft.
  stats: [5, 14, 12, 1, 7, 3]
  senses: blindsight 30 ft.
  passive: 8
  cr: 1/4
  actions:
    Bite:
      to_hit: 4
      reach: 5
      damage: 1d4 + 2 piercing
      rider: {phrase: poisons for a round}

Giant Constrictor Snake:
  size: Huge
  type: beast
  alignment: unaligned
  noun: snake
  ac: 12
  initiative: 2
  hit_dice: 8d12 + 8
  speed: 30 ft., swim 30 ft.
  stats: [19, 14, 12, 1, 10, 3]
  skills: {Perception: 2}
  senses: blindsight 10 ft.
  passive: 12
  cr: 2
  actions:
    Multiattack: {phrase: attack and action, count: one, action: Bite, action2: Constrict}
    Bite: {to_hit: 6, reach: 10, damage: 2d6 + 4 piercing}
    Constrict:
      save:
        ability: str
        dc: 14
        targets: {phrase: one small enough in sight, size: Large, feet: 10}
        damage: 2d8 + 4 bludgeoning
        failure: {phrase: constricts, dc: 14}

Giant Crab:
  size: Medium
  type: beast
  alignment: unaligned
  noun: crab
  ac: 15
  initiative: 1
  hit_dice: 3d8
  speed: 30 ft., swim 30 ft.
  stats: [13, 13, 11, 1, 9, 3]
  skills: {Stealth: 3}
  senses: blindsight 30 ft.
  passive: 9
  cr: 1/8
  traits:
    Amphibious: {phrase: Amphibious}
  actions:
    Claw:
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 bludgeoning
      rider: {phrase: grapples with, size: Medium, dc: 11, limbs: one of two claws}

Giant Crocodile:
  size: Huge
  type: beast
  alignment: unaligned
  noun: crocodile
  ac: 14
  initiative: -1
  hit_dice: 9d12 + 27
  speed: 30 ft., swim 50 ft.
  stats: [21, 9, 17, 2, 10, 7]
  skills: {Stealth: 5}
  passive: 10
  cr: 5
  traits:
    Hold Breath: {phrase: Hold Breath, time: 1 hour}
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Bite, action2: Tail}
    Bite:
      to_hit: 8
      reach: 5
      damage: 3d10 + 5 piercing
      rider: {phrase: holds in its jaws, size: Large, dc: 15, action: Tail}
    Tail:
      to_hit: 8
      reach: 10
      damage: 3d8 + 5 bludgeoning
      rider: {phrase: knocks prone, size: Large}

Giant Fire Beetle:
  size: Small
  type: beast
  alignment: unaligned
  noun: beetle
  ac: 13
  initiative: 0
  hit_dice: 1d6 + 1
  speed: 30 ft., climb 30 ft.
  stats: [8, 10, 12, 1, 7, 3]
  resistances: fire
  senses: blindsight 30 ft.
  passive: 8
  cr: 0
  traits:
    Illumination: {phrase: Illumination, feet: 10}
  actions:
    Bite: {to_hit: 1, reach: 5, damage: 1 fire}

Giant Frog:
  size: Medium
  type: beast
  alignment: unaligned
  noun: frog
  ac: 11
  initiative: 1
  hit_dice: 4d8
  speed: 30 ft., swim 30 ft.
  stats: [12, 13, 11, 2, 10, 3]
  skills: {Perception: 2, Stealth: 4}
  senses: darkvision 30 ft.
  passive: 12
  cr: 1/4
  traits:
    Amphibious: {phrase: Amphibious}
    Standing Leap: {phrase: Standing Leap, feet: 20, feet2: 10}
  actions:
    Bite:
      to_hit: 3
      reach: 5
      damage: 1d6 + 2 piercing
      rider: {phrase: grapples, size: Medium, dc: 11}
    Swallow:
      "{It} gulps down a Small or smaller creature that it is grappling, which ends the grapple. Inside, the creature has the
      Blinded and Restrained conditions and has Total Cover from the outside. Meanwhile {it} can't use Bite. When {it}'s next turn
      ends, the creature takes [2d4 acid], and is spat out, Prone, if it lives. Once {it} is dead, the creature stops being
      Restrained and can crawl out, Prone, with 5 feet of movement."

Giant Goat:
  size: Large
  type: beast
  alignment: unaligned
  noun: goat
  ac: 11
  initiative: 1
  hit_dice: 3d10 + 3
  speed: 40 ft., climb 30 ft.
  stats: [17, 13, 12, 3, 12, 6]
  saves: {str: 5}
  skills: {Perception: 3}
  senses: darkvision 60 ft.
  passive: 13
  cr: 1/2
  actions:
    Ram:
      to_hit: 5
      reach: 5
      damage: 1d6 + 3 bludgeoning
      rider: {phrase: charge, size: Large, damage: 2d4 bludgeoning, run: 20}

Giant Hyena:
  size: Large
  type: beast
  alignment: unaligned
  noun: hyena
  ac: 12
  initiative: 2
  hit_dice: 6d10 + 12
  speed: 50 ft.
  stats: [16, 14, 14, 2, 12, 7]
  skills: {Perception: 3}
  senses: darkvision 60 ft.
  passive: 13
  cr: 1
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 2d6 + 3 piercing}
  bonus_actions:
    Rampage (1/Day):
      Right after it damages a creature that was Bloodied already, {it} can move as far as half its Speed, and makes
      one Bite attack.

Giant Lizard:
  size: Large
  type: beast
  alignment: unaligned
  noun: lizard
  ac: 12
  initiative: 1
  hit_dice: 3d10 + 3
  speed: 40 ft., climb 40 ft.
  stats: [15, 12, 13, 2, 10, 5]
  saves: {dex: 3}
  senses: darkvision 60 ft.
  passive: 10
  cr: 1/4
  traits:
    Spider Climb: {phrase: Spider Climb}
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1d8 + 2 piercing}

Giant Octopus:
  size: Large
  type: beast
  alignment: unaligned
  noun: octopus
  ac: 11
  initiative: 1
  hit_dice: 7d10 + 7
  speed: 10 ft., swim 60 ft.
  stats: [17, 13, 13, 5, 10, 4]
  skills: {Perception: 4, Stealth: 5}
  senses: darkvision 60 ft.
  passive: 14
  cr: 1
  traits:
    Water Breathing: "{It} breathes water alone, and can go 1 hour without it."
  actions:
    Tentacles:
      to_hit: 5
      reach: 10
      damage: 2d6 + 3 bludgeoning
      rider: {phrase: grapples and restrains with, size: Medium, dc: 13, limbs: all eight tentacles}
  reactions:
    Ink Cloud (1/Day):
      "Trigger: Damage is dealt to {it} underwater. Response: Ink makes a 10-foot Cube around {it} Heavily Obscured,
      and it swims as far as its Swim Speed. The ink clears after 1 minute, or sooner in a strong current or the like."

Giant Rat:
  size: Small
  type: beast
  alignment: unaligned
  noun: rat
  ac: 13
  initiative: 3
  hit_dice: 2d6
  speed: 30 ft., climb 30 ft.
  stats: [7, 16, 11, 2, 10, 4]
  saves: {dex: 5}
  skills: {Perception: 2}
  senses: darkvision 60 ft.
  passive: 12
  cr: 1/8
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d4 + 3 piercing}

Giant Scorpion:
  size: Large
  type: beast
  alignment: unaligned
  noun: scorpion
  ac: 15
  initiative: 1
  hit_dice: 7d10 + 14
  speed: 40 ft.
  stats: [16, 13, 15, 1, 9, 3]
  senses: blindsight 60 ft.
  passive: 9
  cr: 3
  actions:
    Multiattack: {phrase: attacks and another, count: two, action: Claw, action2: Sting}
    Claw:
      to_hit: 5
      reach: 5
      damage: 1d6 + 3 bludgeoning
      rider: {phrase: grapples with, size: Large, dc: 13, limbs: one of two claws}
    Sting: {to_hit: 5, reach: 5, damage: 1d8 + 3 piercing plus 2d10 poison}

Giant Seahorse:
  size: Large
  type: beast
  alignment: unaligned
  noun: seahorse
  ac: 14
  initiative: 1
  hit_dice: 3d10
  speed: 5 ft., swim 40 ft.
  stats: [15, 12, 11, 2, 12, 5]
  passive: 11
  cr: 1/2
  traits:
    Water Breathing: {phrase: Water Breathing}
  actions:
    Ram:
      to_hit: 4
      reach: 5
      damage: 2d6 + 2 bludgeoning
      rider: {phrase: ram, damage: 2d8 + 2 bludgeoning}
  bonus_actions:
    Bubble Dash: Underwater, {it} swims as far as half its Swim Speed, provoking no Opportunity Attacks.

Giant Shark:
  size: Huge
  type: beast
  alignment: unaligned
  noun: shark
  ac: 13
  initiative: 3
  hit_dice: 8d12 + 40
  speed: 5 ft., swim 60 ft.
  stats: [23, 11, 21, 1, 10, 5]
  skills: {Perception: 3}
  senses: blindsight 60 ft.
  passive: 13
  cr: 5
  traits:
    Water Breathing: {phrase: Water Breathing}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite:
      to_hit: 9
      reach: 5
      when: {phrase: against the wounded}
      damage: 3d10 + 6 piercing

Giant Spider:
  size: Large
  type: beast
  alignment: unaligned
  noun: spider
  ac: 14
  initiative: 3
  hit_dice: 4d10 + 4
  speed: 30 ft., climb 30 ft.
  stats: [14, 16, 12, 2, 11, 4]
  skills: {Perception: 4, Stealth: 7}
  senses: darkvision 60 ft.
  passive: 14
  cr: 1
  traits:
    Spider Climb: {phrase: Spider Climb}
    Web Walker: {phrase: Web Walker}
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d8 + 3 piercing plus 2d6 poison}
    Web (Recharge 5–6):
      save:
        ability: dex
        dc: 13
        targets: {phrase: one in sight, feet: 60}
        failure: {phrase: webs, immunities: Poison and Psychic}

Giant Toad:
  size: Large
  type: beast
  alignment: unaligned
  noun: toad
  ac: 11
  initiative: 1
  hit_dice: 6d10 + 6
  speed: 30 ft., swim 30 ft.
  stats: [15, 13, 13, 2, 10, 3]
  senses: darkvision 60 ft.
  passive: 10
  cr: 1
  traits:
    Amphibious: {phrase: Amphibious}
    Standing Leap: {phrase: Standing Leap, feet: 20, feet2: 10}
  actions:
    Bite:
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 piercing plus 2d4 poison
      rider: {phrase: grapples, size: Medium, dc: 12}
    Swallow:
      "{It} gulps down a Medium or smaller creature that it is grappling, which ends the grapple. Inside, the creature has the
      Blinded and Restrained conditions, has Total Cover from the outside, and takes [3d6 acid] whenever {it}'s turn ends.
      Meanwhile {it} can neither swallow another nor use Bite. Once {it} is dead, the creature stops being Restrained and can
      crawl out, Prone, with 5 feet of movement."

Giant Venomous Snake:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 14
  initiative: 4
  hit_dice: 2d8 + 2
  speed: 40 ft., swim 40 ft.
  stats: [10, 18, 13, 2, 10, 3]
  skills: {Perception: 2}
  senses: blindsight 10 ft.
  passive: 12
  cr: 1/4
  actions:
    Bite: {to_hit: 6, reach: 10, damage: 1d4 + 4 piercing plus 1d8 poison}

Giant Wasp:
  size: Medium
  type: beast
  alignment: unaligned
  noun: wasp
  ac: 13
  initiative: 2
  hit_dice: 5d8
  speed: 10 ft., fly 50 ft.
  stats: [10, 14, 10, 1, 10, 3]
  passive: 10
  cr: 1/2
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Sting: {to_hit: 4, reach: 5, damage: 1d6 + 2 piercing plus 2d4 poison}

Giant Weasel:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 2d8
  speed: 40 ft., climb 30 ft.
  stats: [11, 17, 10, 4, 12, 5]
  skills: {Acrobatics: 5, Perception: 3, Stealth: 5}
  senses: darkvision 60 ft.
  passive: 13
  cr: 1/8
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d4 + 3 piercing}

Giant Wolf Spider:
  size: Medium
  type: beast
  alignment: unaligned
  noun: spider
  ac: 13
  initiative: 3
  hit_dice: 2d8 + 2
  speed: 40 ft., climb 40 ft.
  stats: [12, 16, 13, 3, 12, 4]
  skills: {Perception: 3, Stealth: 7}
  senses: blindsight 10 ft., darkvision 60 ft.
  passive: 13
  cr: 1/4
  traits:
    Spider Climb: {phrase: Spider Climb}
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1d4 + 3 piercing plus 2d4 poison}

Goat:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 1d8
  speed: 40 ft., climb 30 ft.
  stats: [11, 10, 11, 2, 10, 5]
  saves: {str: 2}
  skills: {Perception: 2}
  senses: darkvision 60 ft.
  passive: 12
  cr: 0
  actions:
    Ram:
      to_hit: 2
      reach: 5
      damage: 1 bludgeoning
      rider: {phrase: ram, damage: 1d4 bludgeoning}

Hawk:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 1d4 - 1
  speed: 10 ft., fly 60 ft.
  stats: [5, 16, 8, 2, 14, 6]
  skills: {Perception: 6}
  passive: 16
  cr: 0
  actions:
    Talons: {to_hit: 5, reach: 5, damage: 1 slashing}

Hippopotamus:
  size: Large
  type: beast
  alignment: unaligned
  ac: 14
  initiative: -2
  hit_dice: 11d10 + 22
  speed: 30 ft., swim 30 ft.
  stats: [21, 7, 15, 2, 12, 4]
  saves: {str: 7}
  skills: {Perception: 3}
  passive: 13
  cr: 4
  traits:
    Hold Breath: {phrase: Hold Breath, time: 10 minutes}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Bite}
    Bite: {to_hit: 7, reach: 5, damage: 2d10 + 5 piercing}

Hunter Shark:
  size: Large
  type: beast
  alignment: unaligned
  noun: shark
  ac: 12
  initiative: 2
  hit_dice: 6d10 + 12
  speed: 5 ft., swim 40 ft.
  stats: [18, 14, 15, 1, 10, 4]
  skills: {Perception: 2}
  senses: blindsight 60 ft.
  passive: 12
  cr: 2
  traits:
    Water Breathing: {phrase: Water Breathing}
  actions:
    Bite:
      to_hit: 6
      reach: 5
      when: {phrase: against the wounded}
      damage: 3d6 + 4 piercing

Hyena:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 1d8 + 1
  speed: 50 ft.
  stats: [11, 13, 12, 2, 12, 5]
  skills: {Perception: 3}
  senses: darkvision 60 ft.
  passive: 13
  cr: 0
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Bite: {to_hit: 2, reach: 5, damage: 1d6 piercing}

Jackal:
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d6
  speed: 40 ft.
  stats: [8, 15, 11, 3, 12, 6]
  skills: {Perception: 5, Stealth: 4}
  senses: darkvision 90 ft.
  passive: 15
  cr: 0
  actions:
    Bite: {to_hit: 1, reach: 5, damage: 1d4 - 1 piercing}

Killer Whale:
  size: Huge
  type: beast
  alignment: unaligned
  noun: whale
  ac: 12
  initiative: 2
  hit_dice: 12d12 + 12
  speed: 5 ft., swim 60 ft.
  stats: [19, 14, 13, 3, 12, 7]
  skills: {Perception: 3, Stealth: 4}
  senses: blindsight 120 ft.
  passive: 13
  cr: 3
  traits:
    Hold Breath: {phrase: Hold Breath, time: 30 minutes}
  actions:
    Bite: {to_hit: 6, reach: 5, damage: 5d6 + 4 piercing}

Lion:
  size: Large
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 4d10
  speed: 50 ft.
  stats: [17, 15, 11, 3, 12, 8]
  skills: {Perception: 3, Stealth: 4}
  senses: darkvision 60 ft.
  passive: 13
  cr: 1
  traits:
    Pack Tactics: {phrase: Pack Tactics}
    Running Leap: {phrase: Running Leap}
  actions:
    Multiattack: {phrase: attacks or an action, count: two, action: Rend, action2: Roar}
    Rend: {to_hit: 5, reach: 5, damage: 1d8 + 3 slashing}
    Roar:
      save:
        ability: wis
        dc: 11
        targets: {phrase: one near, feet: 15}
        failure: The target has the Frightened condition until {it}'s next turn starts.

Lizard:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 1d4
  speed: 20 ft., climb 20 ft.
  stats: [2, 11, 10, 1, 8, 3]
  senses: darkvision 30 ft.
  passive: 9
  cr: 0
  traits:
    Spider Climb: {phrase: Spider Climb}
  actions:
    Bite: {to_hit: 2, reach: 5, damage: 1 piercing}

Mammoth:
  size: Huge
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 2
  hit_dice: 11d12 + 55
  speed: 50 ft.
  stats: [24, 9, 21, 3, 11, 6]
  saves: {str: 10, con: 8}
  passive: 10
  cr: 6
  actions:
    Multiattack: {phrase: attacks, count: two, action: Gore}
    Gore:
      to_hit: 10
      reach: 10
      damage: 2d10 + 7 piercing
      rider: {phrase: charge knocks prone, size: Huge}
  bonus_actions:
    Trample:
      save:
        ability: dex
        dc: 18
        targets: {phrase: one prone, feet: 5}
        damage: 4d10 + 7 bludgeoning
        success: half

Mastiff:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d8 + 1
  speed: 40 ft.
  stats: [13, 14, 12, 3, 12, 7]
  saves: {wis: 3}
  skills: {Perception: 5}
  senses: darkvision 60 ft.
  passive: 15
  cr: 1/8
  actions:
    Bite:
      to_hit: 3
      reach: 5
      damage: 1d6 + 1 piercing
      rider: {phrase: knocks prone, size: Medium}

Mule:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 2d8 + 2
  speed: 40 ft.
  stats: [14, 10, 13, 2, 10, 5]
  saves: {str: 4}
  passive: 10
  cr: 1/8
  traits:
    Beast of Burden: "{It} carries as much as a creature of the next size up."
  actions:
    Hooves: {to_hit: 4, reach: 5, damage: 1d4 + 2 bludgeoning}

Octopus:
  size: Small
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d6
  speed: 5 ft., swim 30 ft.
  stats: [4, 15, 11, 3, 10, 4]
  skills: {Perception: 2, Stealth: 6}
  senses: darkvision 30 ft.
  passive: 12
  cr: 0
  traits:
    Compression: {phrase: Amorphous}
    Water Breathing: {phrase: Water Breathing}
  actions:
    Tentacles: {to_hit: 4, reach: 5, damage: 1 bludgeoning}
  reactions:
    Ink Cloud (1/Day):
      "Trigger: A creature's turn ends underwater within 5 feet of {it}. Response: Ink makes a 5-foot Cube around
      {it} Heavily Obscured, and it swims as far as its Swim Speed. The ink clears after 1 minute, or sooner in a strong current
      or the like."

Owl:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 1d4 - 1
  speed: 5 ft., fly 60 ft.
  stats: [3, 13, 8, 2, 12, 7]
  skills: {Perception: 5, Stealth: 5}
  senses: darkvision 120 ft.
  passive: 15
  cr: 0
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Talons: {to_hit: 3, reach: 5, damage: 1 slashing}

Panther:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 3d8
  speed: 50 ft., climb 40 ft.
  stats: [14, 16, 10, 3, 14, 7]
  skills: {Perception: 4, Stealth: 7}
  senses: darkvision 60 ft.
  passive: 14
  cr: 1/4
  actions:
    Rend: {to_hit: 5, reach: 5, damage: 1d6 + 3 slashing}
  bonus_actions:
    Nimble Escape: {phrase: Nimble Escape}

Piranha:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 1d4 - 1
  speed: 5 ft., swim 40 ft.
  stats: [2, 16, 9, 1, 7, 2]
  senses: darkvision 60 ft.
  passive: 8
  cr: 0
  traits:
    Water Breathing: {phrase: Water Breathing}
  actions:
    Bite:
      to_hit: 5
      reach: 5
      when: {phrase: against the wounded}
      damage: 1 piercing

Plesiosaurus:
  size: Large
  type: beast
  subtype: dinosaur
  alignment: unaligned
  ac: 13
  initiative: 2
  hit_dice: 8d10 + 24
  speed: 20 ft., swim 40 ft.
  stats: [18, 15, 16, 2, 12, 5]
  skills: {Perception: 3, Stealth: 4}
  passive: 13
  cr: 2
  traits:
    Hold Breath: {phrase: Hold Breath, time: 1 hour}
  actions:
    Bite: {to_hit: 6, reach: 10, damage: 2d6 + 4 piercing}

Polar Bear:
  size: Large
  type: beast
  alignment: unaligned
  noun: bear
  ac: 12
  initiative: 2
  hit_dice: 5d10 + 15
  speed: 40 ft., swim 40 ft.
  stats: [20, 14, 16, 2, 13, 7]
  skills: {Perception: 5, Stealth: 4}
  resistances: cold
  senses: darkvision 60 ft.
  passive: 15
  cr: 2
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 7, reach: 5, damage: 1d8 + 5 slashing}

Pony:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 2d8 + 2
  speed: 40 ft.
  stats: [15, 10, 13, 2, 11, 7]
  saves: {str: 4}
  passive: 10
  cr: 1/8
  actions:
    Hooves: {to_hit: 4, reach: 5, damage: 1d4 + 2 bludgeoning}

Pteranodon:
  size: Medium
  type: beast
  subtype: dinosaur
  alignment: unaligned
  ac: 13
  initiative: 2
  hit_dice: 3d8
  speed: 10 ft., fly 60 ft.
  stats: [12, 15, 10, 2, 9, 5]
  skills: {Perception: 1}
  passive: 11
  cr: 1/4
  traits:
    Flyby: {phrase: Flyby}
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1d8 + 2 piercing}

Rat:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 1d4 - 1
  speed: 20 ft., climb 20 ft.
  stats: [2, 11, 9, 2, 10, 4]
  skills: {Perception: 2}
  senses: darkvision 30 ft.
  passive: 12
  cr: 0
  traits:
    Agile: {phrase: Agile}
  actions:
    Bite: {to_hit: 2, reach: 5, damage: 1 piercing}

Raven:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d4
  speed: 10 ft., fly 50 ft.
  stats: [2, 14, 10, 5, 13, 6]
  skills: {Perception: 3}
  passive: 13
  cr: 0
  traits:
    Mimicry:
      "{It} imitates simple noises that it has heard, like whispering or chittering. A successful DC 10 Wisdom (Insight) check
      tells them from the real thing."
  actions:
    Beak: {to_hit: 4, reach: 5, damage: 1 piercing}

Reef Shark:
  size: Medium
  type: beast
  alignment: unaligned
  noun: shark
  ac: 12
  initiative: 2
  hit_dice: 4d8 + 4
  speed: 5 ft., swim 30 ft.
  stats: [14, 15, 13, 1, 10, 4]
  skills: {Perception: 2}
  senses: blindsight 30 ft.
  passive: 12
  cr: 1/2
  traits:
    Pack Tactics: {phrase: Pack Tactics}
    Water Breathing: {phrase: Water Breathing}
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 2d4 + 2 piercing}

Rhinoceros:
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  initiative: -1
  hit_dice: 6d10 + 12
  speed: 40 ft.
  stats: [21, 8, 15, 2, 12, 6]
  passive: 11
  cr: 2
  actions:
    Gore:
      to_hit: 7
      reach: 5
      damage: 2d8 + 5 piercing
      rider: {phrase: charge, size: Large, damage: 2d8 piercing, run: 20}

Riding Horse:
  size: Large
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 1
  hit_dice: 2d10 + 2
  speed: 60 ft.
  stats: [16, 13, 12, 2, 11, 7]
  passive: 10
  cr: 1/4
  actions:
    Hooves: {to_hit: 5, reach: 5, damage: 1d8 + 3 bludgeoning}

Saber-Toothed Tiger:
  size: Large
  type: beast
  alignment: unaligned
  noun: tiger
  ac: 13
  initiative: 3
  hit_dice: 7d10 + 14
  speed: 40 ft.
  stats: [18, 17, 15, 3, 12, 8]
  saves: {str: 6, dex: 5}
  skills: {Perception: 5, Stealth: 7}
  senses: darkvision 60 ft.
  passive: 15
  cr: 2
  traits:
    Running Leap: {phrase: Running Leap}
  actions:
    Multiattack: {phrase: attacks, count: two, action: Rend}
    Rend: {to_hit: 6, reach: 5, damage: 2d6 + 4 slashing}
  bonus_actions:
    Nimble Escape: {phrase: Nimble Escape}

Scorpion:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 11
  initiative: 0
  hit_dice: 1d4 - 1
  speed: 10 ft.
  stats: [2, 11, 8, 1, 8, 2]
  senses: blindsight 10 ft.
  passive: 9
  cr: 0
  actions:
    Sting: {to_hit: 2, reach: 5, damage: 1 piercing plus 1d6 poison}

Seahorse:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 1
  hit_dice: 1d4 - 1
  speed: 5 ft., swim 20 ft.
  stats: [1, 12, 8, 1, 10, 2]
  skills: {Perception: 2, Stealth: 5}
  passive: 12
  cr: 0
  xp: 0
  traits:
    Water Breathing: {phrase: Water Breathing}
  actions:
    Bubble Dash: Underwater, {it} swims as far as its Swim Speed, provoking no Opportunity Attacks.

Spider:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 1d4 - 1
  speed: 20 ft., climb 20 ft.
  stats: [2, 14, 8, 1, 10, 2]
  skills: {Stealth: 4}
  senses: darkvision 30 ft.
  passive: 10
  cr: 0
  traits:
    Spider Climb: {phrase: Spider Climb}
    Web Walker: {phrase: Web Walker}
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1 piercing plus 1d4 poison}

Tiger:
  size: Large
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 4d10 + 8
  speed: 40 ft.
  stats: [17, 16, 14, 3, 12, 8]
  skills: {Perception: 3, Stealth: 7}
  senses: darkvision 60 ft.
  passive: 13
  cr: 1
  actions:
    Rend:
      to_hit: 5
      reach: 5
      damage: 2d6 + 3 slashing
      rider: {phrase: knocks prone, size: Large}
  bonus_actions:
    Nimble Escape: {phrase: Nimble Escape}

Triceratops:
  size: Huge
  type: beast
  subtype: dinosaur
  alignment: unaligned
  ac: 14
  initiative: -1
  hit_dice: 12d12 + 36
  speed: 50 ft.
  stats: [22, 9, 17, 2, 11, 5]
  passive: 10
  cr: 5
  actions:
    Multiattack: {phrase: attacks, count: two, action: Gore}
    Gore:
      to_hit: 9
      reach: 5
      damage: 2d12 + 6 piercing
      rider: {phrase: charge, size: Huge, damage: 2d8 piercing, run: 20}

Tyrannosaurus Rex:
  size: Huge
  type: beast
  subtype: dinosaur
  alignment: unaligned
  noun: tyrannosaurus
  ac: 13
  initiative: 3
  hit_dice: 13d12 + 52
  speed: 50 ft.
  stats: [25, 10, 19, 2, 12, 9]
  saves: {str: 10, wis: 4}
  skills: {Perception: 4}
  passive: 14
  cr: 8
  actions:
    Multiattack: {phrase: one attack and another, count: one, action: Bite, action2: Tail}
    Bite:
      to_hit: 10
      reach: 10
      damage: 4d12 + 7 piercing
      rider: {phrase: holds in its jaws, size: Large, dc: 17, action: Tail}
    Tail:
      to_hit: 10
      reach: 15
      damage: 4d8 + 7 bludgeoning
      rider: {phrase: knocks prone, size: Huge}

Venomous Snake:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 2d4
  speed: 30 ft., swim 30 ft.
  stats: [2, 15, 11, 1, 10, 3]
  senses: blindsight 10 ft.
  passive: 10
  cr: 1/8
  actions:
    Bite: {to_hit: 4, reach: 5, damage: 1d4 + 2 piercing plus 1d6 poison}

Vulture:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 10
  initiative: 0
  hit_dice: 1d8 + 1
  speed: 10 ft., fly 50 ft.
  stats: [7, 10, 13, 2, 12, 4]
  skills: {Perception: 3}
  passive: 13
  cr: 0
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Beak: {to_hit: 2, reach: 5, damage: 1d4 piercing}

Warhorse:
  size: Large
  type: beast
  alignment: unaligned
  noun: horse
  ac: 11
  initiative: 1
  hit_dice: 3d10 + 3
  speed: 60 ft.
  stats: [18, 12, 13, 2, 12, 7]
  saves: {wis: 3}
  passive: 11
  cr: 1/2
  actions:
    Hooves:
      to_hit: 6
      reach: 5
      damage: 2d4 + 4 bludgeoning
      rider: {phrase: charge, size: Large, damage: 2d4 bludgeoning, run: 20}

Weasel:
  size: Tiny
  type: beast
  alignment: unaligned
  ac: 13
  initiative: 3
  hit_dice: 1d4 - 1
  speed: 30 ft., climb 30 ft.
  stats: [3, 16, 8, 2, 12, 3]
  skills: {Acrobatics: 5, Perception: 3, Stealth: 5}
  senses: darkvision 60 ft.
  passive: 13
  cr: 0
  actions:
    Bite: {to_hit: 5, reach: 5, damage: 1 piercing}

Wolf:
  size: Medium
  type: beast
  alignment: unaligned
  ac: 12
  initiative: 2
  hit_dice: 2d8 + 2
  speed: 40 ft.
  stats: [14, 15, 12, 3, 12, 6]
  skills: {Perception: 5, Stealth: 4}
  senses: darkvision 60 ft.
  passive: 15
  cr: 1/4
  traits:
    Pack Tactics: {phrase: Pack Tactics}
  actions:
    Bite:
      to_hit: 4
      reach: 5
      damage: 1d6 + 2 piercing
      rider: {phrase: knocks prone, size: Medium}
