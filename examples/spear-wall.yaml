# Six spears hold a 10' passage against twenty orcs: three abreast, in two ranks.
#   riposte odds examples/spear-wall.yaml
# The same men with swords stand two abreast, and those behind can only wait:
#   riposte compare examples/spear-wall.yaml --set sides.0.members.0.weapons=sword
base: odnd
rules: [ranks]
width: 10
distance: 30
sides:
  - name: Guards
    tactics: {opening: hold}
    members:
      - {name: guard, class: fighter, count: 6, armor: chain, shield: true, weapons: [spear]}
  - name: Orcs
    tactics: {opening: charge}
    members:
      - {monster: orc, count: 20, morale: never}
