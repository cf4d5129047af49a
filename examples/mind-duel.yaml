# Two psionics. The stronger mind has the weaker arm, and stakes all on a crush.
base: adnd
sides:
  - name: Seer
    members:
      - {name: Seer, class: magic-user, level: 3, hp: 8, spells: [], psionics: 150 DE/FG, tactics: {psionic_attack: psychic crush}}
  - name: Knight
    members:
      - {name: Knight, class: fighter, level: 3, hp: 18, psionics: 120 CE/FGH}
