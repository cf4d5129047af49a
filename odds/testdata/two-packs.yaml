# Four against six, each side bringing down one foe at a time.
sides:
  - name: Wolves
    tactics: {target: first}
    members: [{count: 4, statblock: "Wolf: AC 4, HD 1 (8hp), Att 1 × bite (1d8+1), THAC0 19, ML 12"}]
  - name: Dogs
    tactics: {target: first}
    members: [{count: 6, statblock: "Dog: AC 6, HD 1 (5hp), Att 1 × bite (1d6), THAC0 19, ML 12"}]
