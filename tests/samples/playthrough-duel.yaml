game: duel, version 1, seed playthrough
rules:
  numbers: {match_ticks: 7200, rule_shift: false, walk_speed: 108, health: 3, respawn_ticks: 300,
    protection_ticks: 120, sight_tiles: 6, hearing: 504, rustle_hearing: 504, rustle_ticks: 12,
    ember_interval: 170, central_percent: 75, well_capacity: 3, carry_limit: 5, pickup_radius: 20,
    hearth_radius: 28, raid_ticks: 180, raid_percent: 40, raid_cooldown: 1200, bolt_cooldown: 30,
    bolt_windup: 12, bolt_speed: 380, bolt_range: 264, hit_radius: 16, blink_cooldown: 780,
    blink_range: 132, snare_cooldown: 600, snare_range: 72, snare_radius: 20, snare_arming: 45,
    snare_limit: 2, root_ticks: 105, ward_cooldown: 1200, ward_range: 168, ward_ticks: 1200,
    ward_sight_tiles: 5, ward_limit: 2}
  terrain:
    tiles:
    - '########################################'
    - '#......................***.............#'
    - '#......................***.............#'
    - '#***...................***###....#.....#'
    - '#***.#....................###....#.....#'
    - '#.....**..#..####***.###.........#.....#'
    - '#.....***.#.....#***.#...........#.....#'
    - '#......**.#.....#***.#...........#.....#'
    - '#..#####........#....#.......***..*....#'
    - '#....#...............#....#..***.**....#'
    - '#....#.................***###***.**....#'
    - '#.............***......***.......**....#'
    - '#....**.......***......***.............#'
    - '#....**.***###***.................#....#'
    - '#....**.***..#....#...............#....#'
    - '#....*..***.......#....#........#####..#'
    - '#.....#...........#.***#.....#.**......#'
    - '#.....#...........#.***#.....#.***.....#'
    - '#.....#.........###.***####..#..**.....#'
    - '#.....#....###....................#.***#'
    - '#.....#....###***...................***#'
    - '#.............***......................#'
    - '#.............***......................#'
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
  state: 59f85a7965762f7465ed9d78bb25e2b1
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
  seat 0 does: [0 move e, 56 cast ward 372 300, 160 move se, 168 move ne, 236 move n, 252 move
      se, 288 cast bolt 465 349, 292 move s, 316 move e, 320 cast bolt 450 310, 332 move sw,
    336 move e, 340 move w, 344 move s, 348 cast blink 84 420, 352 move e, 360 cast bolt 550
      272, 384 move se]
  seat 1 does: [0 move w, 56 cast ward 587 275, 160 move nw, 168 move sw, 236 move s, 252 move
      nw, 288 cast bolt 494 231, 292 move n, 316 move w, 320 cast bolt 506 265, 332 move ne,
    336 move w, 340 move e, 344 move se, 348 cast blink 731 59, 352 move s, 360 cast bolt 451
      326, 388 move w, 424 move sw, 440 move ne]
- tick: 600
  state: 0a6d73d40d49c4ef252a0c8074a3db16
  seat 0 sees:
    me:
      x: 456
      y: 327
      heading: se
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 529, snare: 0, ward: 657}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 88
      raiding: 0
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 515, y: 419, count: 2}
    wards:
    - {x: 328, y: 295, mine: true}
  seat 1 sees:
    me:
      x: 669
      y: 128
      heading: ne
      health: 1
      carried: 4
      cooldowns: {bolt: 0, blink: 529, snare: 0, ward: 657}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    hearth: {x: 731, y: 59, shielded: false}
    wards:
    - {x: 631, y: 280, mine: true}
  seat 1 does: [652 move n, 660 cast snare 731 59, 664 move sw, 800 move s, 812 move w, 848
      move e, 880 move w, 884 cast bolt 431 276]
  seat 0 does: [688 move e, 896 cast bolt 547 262, 908 move s, 916 move ne, 940 move e, 992
      move ne, 1028 move sw, 1108 move s, 1156 move nw]
- tick: 1200
  state: b20a6054f4789da9bca0f8e709d7419d
  seat 0 sees:
    me:
      x: 464
      y: 346
      heading: nw
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 57}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    enemy_bank: 4
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 372, y: 300, count: 1}
    wards:
    - {x: 328, y: 295, mine: true}
  seat 1 sees:
    me:
      x: 513
      y: 262
      heading: w
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 61, ward: 57}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 15
      raiding: 0
    bank: 4
    hearth: {x: 731, y: 59, shielded: false}
    enemies:
    - {x: 464, y: 346, heading: nw, health: 2, carried: 5, aim: null, windup: 0, rooted: false,
      protected: false}
    embers:
    - {x: 372, y: 300, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 631, y: 280, mine: true}
  seat 0 does: [1216 move w, 1268 move sw, 1304 move w, 1420 move sw, 1444 cast snare 84 420,
    1448 move s, 1476 move se, 1524 move e, 1532 cast ward 372 516, 1640 move n, 1716 cast bolt
      411 227, 1748 cast bolt 447 193, 1772 move ne, 1780 move e]
  seat 1 does: [1564 move sw, 1596 move ne, 1676 move e, 1716 cast bolt 352 347, 1720 move ne,
    1748 move n, 1764 move ne]
- tick: 1800
  state: 9828c4e9eaa7a394d03c31c61be98f50
  seat 0 sees:
    me:
      x: 399
      y: 272
      heading: e
      health: 1
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 245, ward: 933}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 5
    enemy_bank: 4
    hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 326, y: 517, mine: true}
    events:
    - {kind: rustle, x: 399, y: 272, mine: true, count: 0}
  seat 1 sees:
    me:
      x: 493
      y: 118
      heading: ne
      health: 1
      carried: 4
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 4
    enemy_bank: 5
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 587, y: 59, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    sounds:
    - {kind: rustle, direction: sw, distance: mid}
  seat 0 does: [1832 move s, 1860 move se, 1908 move s, 1920 move ne, 1996 move n, 2004 move
      w, 2024 cast bolt 612 211, 2028 cast blink 84 420, 2056 move sw, 2092 move w, 2208 move
      sw, 2220 cast snare 84 420, 2232 move s, 2264 move se, 2308 move e]
  seat 1 does: [1848 move e, 1924 cast snare 731 59, 1936 move s, 1972 move sw, 2028 cast bolt
      517 292, 2368 move s]
- tick: 2400
  state: 1b20192b52a40d9627568f9dfc94a2cb
  seat 0 sees:
    me:
      x: 309
      y: 518
      heading: e
      health: 1
      carried: 0
      cooldowns: {bolt: 0, blink: 409, snare: 421, ward: 333}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 8
    enemy_bank: 9
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 372, y: 516, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 326, y: 517, mine: true}
  seat 1 sees:
    me:
      x: 898
      y: 358
      heading: s
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 125, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 87
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 8
    hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
  seat 1 does: [2408 move sw, 2548 move w, 2552 cast bolt 618 518, 2872 move nw, 2928 move n]
  seat 0 does: [2552 cast bolt 725 518, 2936 cast ward 84 420]
- tick: 3000
  state: 8b44e731774efe8e636c71eaa35663fc
  seat 0 sees:
    me:
      x: 285
      y: 276
      heading: e
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 1137}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 8
    enemy_bank: 9
    hearth: {x: 84, y: 420, shielded: false}
    enemies:
    - {x: 82, y: 439, heading: n, health: 2, carried: 1, aim: null, windup: 0, rooted: true,
      protected: false}
    embers:
    - {x: 372, y: 300, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 84, y: 420, mine: true}
  seat 1 sees:
    me:
      x: 82
      y: 439
      heading: n
      health: 2
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 43
      protected: 0
      respawn: 0
      raiding: 67
    bank: 9
    enemy_bank: 8
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 84, y: 420, mine: false}
  seat 0 does: [3036 move se, 3044 move ne, 3112 move n, 3128 move sw, 3188 move e, 3240 move
      se, 3264 move e, 3296 move w, 3396 move sw, 3432 move s, 3448 move sw, 3464 move w, 3580
      move sw, 3592 cast snare 84 420]
  seat 1 does: [3156 move ne, 3328 move n, 3372 move ne, 3424 move e]
- tick: 3600
  state: ae6c46fbd6c32fb93d388330bf544ea3
  seat 0 sees:
    me:
      x: 103
      y: 399
      heading: sw
      health: 3
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 593, ward: 537}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 4
    enemy_bank: 9
    hearth: {x: 84, y: 420, shielded: true}
    snares:
    - {x: 84, y: 420, armed: false}
    wards:
    - {x: 84, y: 420, mine: true}
  seat 1 sees:
    me:
      x: 674
      y: 58
      heading: e
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 4
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 587, y: 59, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
  seat 0 does: [3604 move e, 3620 move ne, 3644 move e, 3716 move se, 3800 move s, 3812 move
      e, 3860 cast bolt 492 370, 3884 move n, 3892 move e, 4012 move n, 4020 move ne, 4032 move
      n, 4048 cast bolt 701 272, 4104 cast bolt 734 183]
  seat 1 does: [3608 cast snare 731 59, 3620 move w, 3680 move s, 3792 move sw, 3860 cast bolt
      490 500, 3864 move s, 3892 cast bolt 504 471, 3896 move ne, 4004 move e, 4040 move ne,
    4048 cast bolt 735 420, 4076 move n, 4080 cast bolt 735 322, 4164 move s, 4180 cast ward
      735 321]
- tick: 4200
  state: 22c30d609e152efc5d9373e354812ae8
  seat 0 sees:
    me:
      x: 735
      y: 321
      heading: n
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 207
      raiding: 0
    bank: 9
    enemy_bank: 18
    hearth: {x: 84, y: 420, shielded: true}
    embers:
    - {x: 735, y: 321, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 735, y: 279, mine: false}
  seat 1 sees:
    me:
      x: 734
      y: 147
      heading: s
      health: 2
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 9, ward: 1181}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 18
    enemy_bank: 9
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 735, y: 321, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 735, y: 279, mine: true}
  seat 1 does: [4288 move w, 4364 move sw, 4428 move s, 4440 move nw, 4520 move w, 4528 cast
      bolt 280 274, 4544 move ne, 4552 cast blink 731 59, 4556 move n, 4572 move nw, 4592 cast
      bolt 403 241, 4600 move ne]
  seat 0 does: [4408 move e, 4464 cast ward 372 300, 4524 cast bolt 422 298, 4576 cast bolt
      454 149, 4580 move ne, 4600 move se, 4612 move ne, 4640 move n, 4676 move ne, 4688 move
      sw]
- tick: 4800
  state: 4908c0c88f7491e32181220f480b6f9c
  seat 0 sees:
    me:
      x: 348
      y: 291
      heading: sw
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 865}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 18
    hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 328, y: 295, mine: true}
    events:
    - {kind: rustle, x: 348, y: 291, mine: true, count: 0}
  seat 1 sees:
    me:
      x: 474
      y: 140
      heading: ne
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 533, snare: 0, ward: 581}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 111
      raiding: 0
    bank: 18
    enemy_bank: 9
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 735, y: 279, mine: true}
    sounds:
    - {kind: rustle, direction: sw, distance: mid}
  seat 0 does: [4808 move w, 4884 move sw, 4952 cast snare 84 420, 4964 move e, 4980 move ne,
    5004 move e, 5008 move ne, 5132 move n, 5180 move ne, 5236 move e]
  seat 1 does: [4912 move w, 5192 move sw, 5252 move w, 5368 move sw]
- tick: 5400
  state: 0f75a799bd3a07d8b9706c8be2b9a4e6
  seat 0 sees:
    me:
      x: 655
      y: 56
      heading: e
      health: 2
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 153, ward: 265}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 14
    enemy_bank: 18
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 328, y: 295, mine: true}
  seat 1 sees:
    me:
      x: 97
      y: 405
      heading: sw
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 97
      protected: 0
      respawn: 0
      raiding: 13
    bank: 18
    enemy_bank: 14
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
  seat 1 does: [5568 move ne, 5760 move n, 5800 move ne, 5856 move e]
  seat 0 does: [5608 move w, 5760 move sw, 5824 move s, 5868 move sw]
- tick: 6000
  state: 09313ef11a99585cd50d81671fd3c6f5
  seat 0 sees:
    me:
      x: 252
      y: 307
      heading: sw
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 14
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    sounds:
    - {kind: rustle, direction: ne, distance: far}
  seat 1 sees:
    me:
      x: 614
      y: 59
      heading: e
      health: 3
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 14
    enemy_bank: 9
    hearth: {x: 731, y: 59, shielded: true}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    events:
    - {kind: rustle, x: 614, y: 59, mine: true, count: 0}
  seat 1 does: [6040 cast snare 731 59, 6052 move s, 6076 cast ward 587 275, 6088 move sw, 6184
      move s, 6212 move w, 6232 move nw, 6252 move w, 6264 move nw, 6312 move n, 6332 move ne,
    6416 move e, 6504 move s, 6540 move sw]
  seat 0 does: [6060 move nw, 6068 move w, 6092 move sw, 6104 cast snare 84 420, 6116 move e,
    6132 move ne, 6156 move e, 6228 move se, 6312 move s, 6324 move ne, 6516 move n, 6524 move
      w]
- tick: 6600
  state: 97ba5dc899e00c386ada71751b7c502b
  seat 0 sees:
    me:
      x: 450
      y: 293
      heading: w
      health: 2
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 105, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 14
    enemy_bank: 24
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 372, y: 300, count: 1}
    - {x: 587, y: 275, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
  seat 1 sees:
    me:
      x: 631
      y: 199
      heading: sw
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 41, ward: 677}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 24
    enemy_bank: 14
    hearth: {x: 731, y: 59, shielded: true}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 587, y: 275, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 611, y: 240, mine: true}
  seat 0 does: [6636 move sw, 6668 move s, 6680 move sw, 6696 move w, 6780 move nw, 6784 move
      w, 6812 move sw, 6824 cast snare 84 420, 6836 move ne, 6996 move n, 7036 move ne, 7088
      move e, 7180 cast ward 731 59]
  seat 1 does: [6636 move s, 6648 move w, 6748 move ne, 6772 move sw, 6776 move ne, 6796 move
      sw, 6800 move n, 6828 move ne, 6864 move sw, 6868 move ne, 6920 move e, 6996 cast snare
      731 59, 7008 move s, 7044 move sw]
end:
  tick: 7200
  state: f7a85cd7eaa2751d37b4ac11ca4f6640
  scores: [-9, 9]
