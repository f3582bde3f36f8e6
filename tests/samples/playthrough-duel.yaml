game: duel, version 1, seed playthrough
rules:
  numbers: {match_ticks: 7200, walk_speed: 108, health: 3, respawn_ticks: 240, protection_ticks: 120,
    sight_tiles: 7, hearing: 360, rustle_hearing: 240, rustle_ticks: 20, ember_interval: 150,
    central_percent: 75, well_capacity: 3, carry_limit: 5, pickup_radius: 20, hearth_radius: 28,
    raid_ticks: 120, raid_percent: 40, raid_cooldown: 1200, bolt_cooldown: 54, bolt_windup: 15,
    bolt_speed: 300, bolt_range: 216, hit_radius: 13, blink_cooldown: 900, blink_range: 108,
    snare_cooldown: 600, snare_range: 72, snare_radius: 20, snare_arming: 45, snare_limit: 2,
    root_ticks: 105, ward_cooldown: 1200, ward_range: 168, ward_ticks: 1200, ward_sight_tiles: 5,
    ward_limit: 2}
  terrain:
    tiles:
    - '########################################'
    - '#......................................#'
    - '#......................................#'
    - '#...###..........................#.....#'
    - '#...###..........................#.....#'
    - '#............####....###.........#.....#'
    - '#...............#....#...***.....#.....#'
    - '#...............#....#...****....#.....#'
    - '#..#####.....#..#....#............*....#'
    - '#....#...............#....#......**....#'
    - '#....#....**.....*...**...###....**....#'
    - '#.........***....**..**....**....**....#'
    - '#....**....**....**..**....***.........#'
    - '#....**....###...**...*.....**....#....#'
    - '#....**......#....#...............#....#'
    - '#....*............#....#..#.....#####..#'
    - '#.....#....****...#....#...............#'
    - '#.....#.....***...#....#...............#'
    - '#.....#.........###....####............#'
    - '#.....#..........................###...#'
    - '#.....#..........................###...#'
    - '#......................................#'
    - '#......................................#'
    - '########################################'
    gates:
    - {x: 60, y: 276}
    - {x: 899, y: 299}
    sites:
    - - {x: 228, y: 60}
      - {x: 108, y: 156}
      - {x: 84, y: 420}
      - {x: 228, y: 516}
    - - {x: 731, y: 515}
      - {x: 851, y: 419}
      - {x: 875, y: 155}
      - {x: 731, y: 59}
    wells:
    - {x: 444, y: 156, central: true}
    - {x: 515, y: 419, central: true}
    - {x: 372, y: 300, central: true}
    - {x: 587, y: 275, central: true}
    - {x: 228, y: 348, central: false}
    - {x: 731, y: 227, central: false}
    - {x: 372, y: 516, central: false}
    - {x: 587, y: 59, central: false}
  handicaps:
  - {head_start: 0, extra_damage: 0, extra_speed: 0}
  - {head_start: 0, extra_damage: 0, extra_speed: 0}
play:
- tick: 0
  state: 45ecb5b5f798c79b7210a1e5608528e4
  seat 0 sees:
    me:
      x: 60
      y: 276
      heading: stop
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    hearth: {x: 84, y: 420, shielded: false}
  seat 1 sees:
    me:
      x: 899
      y: 299
      heading: stop
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    hearth: {x: 731, y: 59, shielded: false}
  seat 0 does: [0 move e, 56 cast ward 372 300, 160 move se, 168 move ne, 208 cast bolt 535
      355, 236 move n, 252 move se, 280 move s, 300 move n, 304 move s, 352 move ne, 388 move
      s, 412 cast bolt 574 322, 460 move nw, 524 move w, 572 move sw]
  seat 1 does: [0 move w, 56 cast ward 587 275, 160 move nw, 168 move sw, 208 cast bolt 432
      212, 236 move s, 252 move nw, 280 move n, 300 move s, 328 move se, 332 cast bolt 481 289,
    348 move ne, 456 move e, 492 move ne, 524 move n]
- tick: 600
  state: a4d5b8424ce23070366653c95536e219
  seat 0 sees:
    me:
      x: 344
      y: 359
      heading: sw
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 657}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 372, y: 516, count: 1}
    wards:
    - {x: 328, y: 295, mine: true}
  seat 1 sees:
    me:
      x: 731
      y: 107
      heading: n
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 657}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 587, y: 275, count: 1}
    wards:
    - {x: 631, y: 280, mine: true}
  seat 0 does: [612 move w, 728 move sw, 748 cast snare 84 420, 752 move stop, 824 move s, 856
      move se, 900 move e, 1020 move n, 1136 move w, 1140 move sw, 1144 move s, 1164 move sw,
    1180 move w]
  seat 1 does: [612 cast snare 731 59, 616 move stop, 688 move sw, 800 move s, 860 move sw,
    920 move s, 932 move ne, 1036 move e, 1072 move ne, 1108 move n, 1196 move stop]
- tick: 1200
  state: ef5d5b216420d7fafae1aa1542045dc5
  seat 0 sees:
    me:
      x: 302
      y: 372
      heading: w
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 149, ward: 57}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 3
    enemy_bank: 6
    hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 328, y: 295, mine: true}
  seat 1 sees:
    me:
      x: 733
      y: 84
      heading: stop
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 13, ward: 57}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 6
    enemy_bank: 3
    hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 631, y: 280, mine: true}
  seat 1 does: [1216 cast snare 731 59, 1272 move sw, 1396 cast ward 372 300, 1416 move nw,
    1500 move n, 1528 move nw, 1560 move w, 1628 move sw, 1672 move s, 1760 move sw]
  seat 0 does: [1228 move nw, 1236 move w, 1292 move sw, 1324 move stop, 1352 cast snare 84
      420, 1400 move s, 1432 move se, 1476 move e, 1732 move ne, 1768 cast ward 851 419]
- tick: 1800
  state: da96cabb780280fbad57041ceb25b160
  seat 0 sees:
    me:
      x: 688
      y: 431
      heading: ne
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 153, ward: 1169}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 7
    enemy_bank: 6
    hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 810, y: 429, mine: true}
  seat 1 sees:
    me:
      x: 175
      y: 367
      heading: sw
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 17, ward: 797}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 6
    enemy_bank: 7
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 413, y: 288, mine: true}
  seat 0 does: [1836 move n, 2124 move sw, 2332 move s, 2348 move sw]
  seat 1 does: [1976 move ne, 2216 move e, 2220 move n, 2272 move ne, 2328 move e]
- tick: 2400
  state: 19aa342ed0a90282e0e78fad81ed6f64
  seat 0 sees:
    me:
      x: 519
      y: 322
      heading: sw
      health: 3
      carried: 4
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 569}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 4
    enemy_bank: 3
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 372, y: 300, count: 1}
    - {x: 515, y: 419, count: 1}
    wards:
    - {x: 413, y: 288, mine: false}
    - {x: 810, y: 429, mine: true}
  seat 1 sees:
    me:
      x: 487
      y: 57
      heading: e
      health: 3
      carried: 4
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 197}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 3
    enemy_bank: 4
    hearth: {x: 731, y: 59, shielded: true}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    enemies:
    - {x: 519, y: 322, heading: sw, health: 3, carried: 4, aim: null, windup: 0, rooted: false,
      protected: false}
    embers:
    - {x: 372, y: 300, count: 1}
    - {x: 444, y: 156, count: 1}
    - {x: 587, y: 59, count: 2}
    wards:
    - {x: 413, y: 288, mine: true}
  seat 0 does: [2404 move w, 2468 move nw, 2480 move sw, 2528 move w, 2644 move sw, 2656 cast
      snare 84 420, 2668 move stop, 2744 move ne, 2904 move se, 2972 move ne]
  seat 1 does: [2512 cast snare 731 59, 2524 move w, 2544 move stop, 2600 move w, 2676 move
      sw, 2800 move e, 2836 move se, 2884 move e, 2908 move ne]
- tick: 3000
  state: cedf2c6105ee66ff88d842b1470dd61e
  seat 0 sees:
    me:
      x: 403
      y: 251
      heading: ne
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 257, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 8
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
  seat 1 sees:
    me:
      x: 664
      y: 160
      heading: ne
      health: 3
      carried: 4
      cooldowns: {bolt: 0, blink: 0, snare: 113, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 8
    enemy_bank: 9
    hearth: {x: 731, y: 59, shielded: true}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    snares:
    - {x: 731, y: 59, armed: true}
    events:
    - {kind: rustle, x: 664, y: 160, mine: true, count: 0}
  seat 1 does: [3056 move n, 3060 move stop, 3116 cast snare 731 59, 3136 move sw, 3224 cast
      bolt 495 399, 3248 cast ward 515 419, 3340 move ne, 3392 move e, 3408 move sw, 3484 move
      se, 3508 move sw, 3596 move w]
  seat 0 does: [3104 move s, 3224 cast bolt 592 224, 3264 move se, 3268 move n, 3288 move nw,
    3328 move w, 3376 move sw, 3416 move w, 3532 move sw, 3544 cast snare 84 420, 3552 move
      stop]
- tick: 3600
  state: 10f2385b7d8a03556bd4f0af22b32501
  seat 0 sees:
    me:
      x: 102
      y: 400
      heading: stop
      health: 2
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 545, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 12
    enemy_bank: 12
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
  seat 1 sees:
    me:
      x: 405
      y: 516
      heading: w
      health: 2
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 117, ward: 849}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 12
    enemy_bank: 12
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 372, y: 516, count: 2}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 530, y: 380, mine: true}
  seat 1 does: [3608 move ne, 3812 move e, 3848 move ne, 3884 move n, 3964 cast snare 731 59,
    3972 move stop, 4048 move w, 4076 move sw]
  seat 0 does: [3628 move s, 3664 move se, 3704 move e, 3716 cast ward 372 516, 3736 move ne,
    3872 move n, 3888 move e, 3944 move n, 4016 move nw, 4028 move se, 4072 move nw, 4112 move
      sw]
- tick: 4200
  state: 09ef6e8621f8304275f5b74123648e34
  seat 0 sees:
    me:
      x: 353
      y: 286
      heading: sw
      health: 2
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 717}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 12
    enemy_bank: 17
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 330, y: 516, mine: true}
    sounds:
    - {kind: rustle, direction: e, distance: mid}
  seat 1 sees:
    me:
      x: 536
      y: 245
      heading: sw
      health: 2
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 365, ward: 249}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 17
    enemy_bank: 12
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 530, y: 380, mine: true}
    events:
    - {kind: rustle, x: 536, y: 245, mine: true, count: 0}
  seat 0 does: [4212 move w, 4288 move sw, 4356 cast snare 84 420, 4368 move stop, 4432 cast
      bolt 185 372, 4436 move ne, 4548 move sw, 4572 move ne, 4576 move sw, 4580 move ne, 4584
      move sw, 4588 move ne, 4592 move sw, 4596 cast bolt 95 404, 4600 move ne, 4608 move sw,
    4612 move ne, 4616 move sw, 4620 move ne, 4624 move sw, 4628 move ne, 4632 move sw, 4636
      move ne, 4640 move sw]
  seat 1 does: [4212 cast bolt 320 302, 4324 move w, 4432 cast bolt 99 404, 4464 move sw, 4604
      move ne, 4620 cast bolt 181 322]
- tick: 4800
  state: 8fd2858f764f58fcc2ae4388d94cf53f
  seat 0 sees:
    me:
      x: 191
      y: 312
      heading: sw
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 157, ward: 117}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 100
      raiding: 0
    bank: 10
    enemy_bank: 17
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 95, y: 404, count: 5}
    wards:
    - {x: 330, y: 516, mine: true}
  seat 1 sees:
    me:
      x: 95
      y: 404
      heading: ne
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 81
      raiding: 0
    bank: 17
    enemy_bank: 10
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: true}
    embers:
    - {x: 95, y: 404, count: 5}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
  seat 1 does: [4882 cast ward 731 227, 4886 move nw, 4890 move w, 5098 move nw, 5162 move n,
    5186 move ne, 5270 move e, 5346 cast snare 731 59, 5358 move stop]
  seat 0 does: [4900 move s, 4952 move se, 4960 cast snare 84 420, 4972 move stop, 5048 move
      ne, 5144 move e]
- tick: 5400
  state: e8645b1b96af489919b0366ba775f335
  seat 0 sees:
    me:
      x: 669
      y: 272
      heading: e
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 161, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 15
    enemy_bank: 22
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    events:
    - {kind: rustle, x: 669, y: 272, mine: true, count: 0}
  seat 1 sees:
    me:
      x: 710
      y: 55
      heading: stop
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 547, ward: 683}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 22
    enemy_bank: 15
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 745, y: 233, mine: true}
    sounds:
    - {kind: rustle, direction: s, distance: mid}
  seat 0 does: [5404 move w, 5432 move nw, 5464 move n, 5468 cast bolt 663 101, 5472 move sw,
    5532 move w, 5600 move n, 5612 cast bolt 467 217, 5640 move ne, 5672 move sw, 5676 move
      e, 5712 move se, 5760 move e, 5772 cast bolt 493 227, 5784 move w, 5808 move e, 5832 move
      w, 5896 cast bolt 374 273, 5912 move sw, 5928 move nw, 5952 move w]
  seat 1 does: [5434 move sw, 5466 cast bolt 585 188, 5598 move nw, 5658 cast bolt 422 216,
    5662 move n, 5670 cast blink 731 59, 5674 move sw, 5730 move e, 5766 move se, 5786 move
      sw, 5810 move e, 5826 cast bolt 577 279, 5834 move w]
- tick: 6000
  state: 4d545350c711ec96f87b569aa5ab8da4
  seat 0 sees:
    me:
      x: 288
      y: 269
      heading: w
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 15
    enemy_bank: 22
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    events:
    - {kind: rustle, x: 288, y: 269, mine: true, count: 0}
  seat 1 sees:
    me:
      x: 344
      y: 273
      heading: w
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 571, snare: 0, ward: 83}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 165
      raiding: 0
    bank: 22
    enemy_bank: 15
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 745, y: 233, mine: true}
    sounds:
    - {kind: rustle, direction: w, distance: near}
  seat 0 does: [6056 move sw, 6140 cast snare 84 420, 6144 move s, 6152 move stop, 6228 move
      se, 6276 move s, 6300 move se, 6312 move e, 6324 cast ward 372 516, 6432 move w, 6544
      move nw]
  seat 1 does: [6362 move nw, 6370 move w, 6454 move ne, 6502 move n, 6534 move sw, 6574 move
      e]
- tick: 6600
  state: 686331dbb106bb03722da6fb71a7b559
  seat 0 sees:
    me:
      x: 82
      y: 459
      heading: nw
      health: 2
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 141, ward: 925}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 20
    enemy_bank: 22
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 329, y: 516, mine: true}
  seat 1 sees:
    me:
      x: 463
      y: 221
      heading: e
      health: 3
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 22
    enemy_bank: 20
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 587, y: 275, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
  seat 0 does: [6600 move n, 6608 move stop, 6684 move ne, 6868 move n, 6912 move ne, 6968 move
      e, 7064 cast bolt 710 70]
  seat 1 does: [6614 move se, 6658 move e, 6682 move ne, 6818 cast snare 731 59, 6830 move n,
    6834 move stop, 6910 move w, 6982 move nw, 6990 move e, 7054 move stop, 7066 cast bolt 544
      58, 7070 move sw, 7166 cast ward 731 59]
end:
  tick: 7200
  state: 9ff850de34c5f465d78ca83504099bd3
  scores: [-3, 3]
