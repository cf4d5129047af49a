# Four fighters who have one fight between rests, and always find its treasure:
# riposte career examples/careers/one-fight-a-trip.yaml
base: odnd
party: 4 fighters
rooms: 1
wandering: {chance: 0%}
reaction: false
avoid: never
tactics: {retreat: never}
dungeon:
  - [1d6 orcs, 1d6 bandits, 2d4 kobolds, 1d6 goblins, 1d6 skeletons]
  - [1d6 gnolls, 1d6 lizard men, 1d6 zombies, 1d4 ghouls]
  - [1d6 bugbears, 1d4 ogres, 1d4 harpies]
  - [1d6 ogres, 1d3 trolls, 1d4 owl bears]
tables:
  stocking:
    - {d6: 1-2, contents: monster, treasure in 6: 6}
    - {d6: 3-4, contents: monster, treasure in 6: 6}
    - {d6: 5, contents: monster, treasure in 6: 6}
    - {d6: 6, contents: monster, treasure in 6: 6}
