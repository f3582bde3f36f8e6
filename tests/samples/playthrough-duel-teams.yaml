game: duel-teams, version 1, seed playthrough
rules:
  numbers: {match_ticks: 7200, rule_shift: false, walk_speed: 108, health: 3, respawn_ticks: 300,
    protection_ticks: 120, sight_tiles: 6, hearing: 504, rustle_hearing: 504, rustle_ticks: 12,
    ember_interval: 50, central_percent: 50, well_capacity: 5, carry_limit: 5, pickup_radius: 20,
    hearth_radius: 28, raid_ticks: 180, raid_percent: 40, raid_cooldown: 1200, bolt_cooldown: 30,
    bolt_windup: 12, bolt_speed: 380, bolt_range: 264, hit_radius: 16, blink_cooldown: 780,
    blink_range: 132, snare_cooldown: 600, snare_range: 72, snare_radius: 20, snare_arming: 45,
    snare_limit: 2, root_ticks: 105, ward_cooldown: 1200, ward_range: 168, ward_ticks: 1200,
    ward_sight_tiles: 5, ward_limit: 2, signal_cooldown: 180, hoard_interval: 600, hoard_embers: 10,
    hoard_radius: 36}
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
    - {x: 60, y: 252}
    - {x: 60, y: 300}
    - {x: 899, y: 323}
    - {x: 899, y: 275}
    sites:
    - - {x: 228, y: 60}
      - {x: 108, y: 156}
      - {x: 84, y: 420}
      - {x: 228, y: 516}
    - - {x: 228, y: 60}
      - {x: 108, y: 156}
      - {x: 84, y: 420}
      - {x: 228, y: 516}
    - - {x: 731, y: 515}
      - {x: 851, y: 419}
      - {x: 875, y: 155}
      - {x: 731, y: 59}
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
  - {head_start: 0, extra_damage: 0, extra_speed: 0}
  - {head_start: 0, extra_damage: 0, extra_speed: 0}
play:
- tick: 0
  state: 7f5de3a94fb720dc1c0400013620b8ec
  seat 0 sees:
    me:
      x: 60
      y: 252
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
    partner: {x: 60, y: 300, heading: stop, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 1 sees:
    me:
      x: 60
      y: 300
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
    partner: {x: 60, y: 252, heading: stop, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 2 sees:
    me:
      x: 899
      y: 323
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
    partner: {x: 899, y: 275, heading: stop, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 3 sees:
    me:
      x: 899
      y: 275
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
    partner: {x: 899, y: 323, heading: stop, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 0 does: [0 cast ward 228 348, 4 move se, 44 move e, 168 move se, 200 move s, 284 move
      e, 328 move ne, 356 cast bolt 511 318, 368 move sw, 384 signal enemy 483 325, 388 cast
      bolt 461 325, 432 move w, 580 move nw]
  seat 1 does: [0 cast ward 228 348, 4 move e, 168 move s, 280 move se, 284 move ne, 362 signal
      enemy 511 314, 364 cast bolt 511 340, 396 cast bolt 457 325, 408 move nw, 468 cast bolt
      429 261, 488 move n, 500 cast bolt 457 233, 516 cast blink 84 420, 520 move w, 556 move
      sw]
  seat 2 does: [0 cast ward 731 227, 4 move nw, 44 move w, 104 move n, 120 move w, 136 move
      sw, 164 move w, 196 move nw, 240 move n, 248 move s, 264 move n, 288 move sw, 344 move
      s, 362 signal enemy 460 464, 364 cast bolt 478 449, 368 move w, 396 cast bolt 442 499,
    432 move nw, 444 move ne, 464 cast bolt 464 331, 496 cast bolt 442 280, 500 move n, 540
      move ne]
  seat 3 does: [0 cast ward 731 227, 4 move w, 104 move n, 120 move sw, 144 move w, 196 move
      n, 232 move sw, 248 move s, 264 move ne, 400 move n, 408 cast snare 731 59, 412 move sw,
    484 move se, 524 move s, 552 move w, 556 move sw, 564 move w]
- tick: 600
  state: 3d4cab2e5777ab143d156e419b4122ff
  seat 0 sees:
    me:
      x: 132
      y: 508
      heading: nw
      health: 2
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 601}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    enemy_bank: 3
    hearth: {x: 84, y: 420, shielded: false}
    wards:
    - {x: 206, y: 335, mine: true}
    partner: {x: 219, y: 340, heading: sw, health: 1, carried: 3, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 222, y: 346, mine: false}
    partner_events:
    - {kind: rustle, x: 219, y: 340, mine: false, count: 0}
  seat 1 sees:
    me:
      x: 219
      y: 340
      heading: sw
      health: 1
      carried: 3
      cooldowns: {bolt: 0, blink: 697, snare: 0, ward: 601}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    enemy_bank: 3
    hearth: {x: 84, y: 420, shielded: false}
    wards:
    - {x: 222, y: 346, mine: true}
    events:
    - {kind: rustle, x: 219, y: 340, mine: true, count: 0}
    partner_wards:
    - {x: 206, y: 335, mine: false}
  seat 2 sees:
    me:
      x: 518
      y: 89
      heading: ne
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 601}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 3
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 587, y: 59, count: 1}
    wards:
    - {x: 753, y: 240, mine: true}
    sounds:
    - {kind: rustle, direction: sw, distance: far}
    partner: {x: 634, y: 279, heading: w, health: 3, carried: 1, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 737, y: 229, mine: false}
  seat 3 sees:
    me:
      x: 634
      y: 279
      heading: w
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 409, ward: 601}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 3
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 587, y: 275, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 737, y: 229, mine: true}
    sounds:
    - {kind: rustle, direction: w, distance: far}
    partner_wards:
    - {x: 753, y: 240, mine: false}
  seat 3 does: [616 move sw, 632 move w, 680 move n, 686 signal help 731 227, 688 move e, 788
      move ne, 820 move sw, 836 move w, 888 move e, 932 move ne, 968 move n, 1048 cast snare
      731 59, 1056 move w, 1068 move nw, 1092 move w]
  seat 2 does: [624 move e, 686 signal help 731 227, 700 cast snare 731 59, 704 move se, 736
      move s, 804 move stop, 820 move sw, 868 move w, 964 move nw, 968 move w, 1036 move sw,
    1048 move ne, 1100 move n, 1132 move ne, 1154 signal enemy 736 382]
  seat 1 does: [636 move nw, 648 move w, 672 move sw, 684 cast snare 84 420, 696 move ne, 716
      move s, 776 move se, 804 move e, 1100 move ne, 1144 move n]
  seat 0 does: [640 move n, 648 cast snare 84 420, 656 move ne, 716 move se, 792 move s, 820
      move se, 836 move e, 1064 move ne, 1112 move n]
- tick: 1200
  state: 8f61842872a755936e9dc6486cd57985
  seat 0 sees:
    me:
      x: 736
      y: 300
      heading: n
      health: 2
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 49, ward: 1}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 6
    enemy_bank: 21
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 587, y: 275, count: 1}
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 206, y: 335, mine: true}
    - {x: 737, y: 229, mine: false}
    - {x: 753, y: 240, mine: false}
    partner: {x: 733, y: 362, heading: n, health: 1, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 222, y: 346, mine: false}
  seat 1 sees:
    me:
      x: 733
      y: 362
      heading: n
      health: 1
      carried: 0
      cooldowns: {bolt: 0, blink: 97, snare: 85, ward: 1}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 6
    enemy_bank: 21
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 222, y: 346, mine: true}
    - {x: 737, y: 229, mine: false}
    - {x: 753, y: 240, mine: false}
    partner: {x: 736, y: 300, heading: n, health: 2, carried: 2, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 206, y: 335, mine: false}
  seat 2 sees:
    me:
      x: 530
      y: 76
      heading: ne
      health: 2
      carried: 4
      cooldowns: {bolt: 0, blink: 0, snare: 101, ward: 1}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 21
    enemy_bank: 6
    hearth: {x: 731, y: 59, shielded: false}
    enemies:
    - {x: 733, y: 362, heading: n, health: 1, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    - {x: 736, y: 300, heading: n, health: 2, carried: 2, aim: null, windup: 0, rooted: false,
      protected: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 753, y: 240, mine: true}
    partner: {x: 500, y: 55, heading: w, health: 3, carried: 2, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 737, y: 229, mine: false}
    signal_cooldown: 135
  seat 3 sees:
    me:
      x: 500
      y: 55
      heading: w
      health: 3
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 449, ward: 1}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 21
    enemy_bank: 6
    hearth: {x: 731, y: 59, shielded: false}
    enemies:
    - {x: 736, y: 300, heading: n, health: 2, carried: 2, aim: null, windup: 0, rooted: false,
      protected: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 737, y: 229, mine: true}
    partner: {x: 530, y: 76, heading: ne, health: 2, carried: 4, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 753, y: 240, mine: false}
  seat 2 does: [1216 move e, 1300 cast bolt 733 135, 1304 cast snare 731 59, 1308 cast ward
      731 227, 1312 move s, 1324 move w, 1332 move nw, 1348 move w, 1412 signal going 228 348,
    1432 move sw, 1624 move w, 1660 move sw, 1684 cast blink 731 59, 1688 move ne, 1760 move
      n, 1776 move ne]
  seat 0 does: [1232 move sw, 1296 move w, 1316 move nw, 1340 move w, 1444 move sw, 1458 signal
      enemy 223 278, 1460 cast bolt 223 311, 1504 move w, 1640 signal enemy 223 339]
  seat 1 does: [1256 cast ward 731 59, 1258 signal hearth 731 59, 1300 cast bolt 734 56, 1624
      move e, 1632 signal help 228 348, 1660 cast bolt 240 303, 1700 move se, 1712 cast bolt
      277 393, 1744 cast bolt 334 375, 1748 move w]
  seat 3 does: [1320 move sw, 1368 move s, 1410 signal help 228 348, 1492 move stop, 1496 cast
      bolt 337 373, 1528 cast bolt 287 370, 1632 signal enemy 74 298, 1684 move se, 1712 move
      e, 1784 move ne]
- tick: 1800
  state: 9b663f4d9ddfeba98c3d7d598c7c0f71
  seat 0 sees:
    me:
      x: 263
      y: 370
      heading: w
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 47
      raiding: 0
    bank: 6
    enemy_bank: 35
    hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    sounds:
    - {kind: rustle, direction: ne, distance: mid}
    partner: {x: 165, y: 360, heading: w, health: 3, carried: 3, aim: null, windup: 0, rooted: false,
      protected: false}
    signal_cooldown: 21
  seat 1 sees:
    me:
      x: 165
      y: 360
      heading: w
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 657}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 6
    enemy_bank: 35
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 731, y: 93, mine: true}
    sounds:
    - {kind: rustle, direction: ne, distance: far}
    signal_cooldown: 13
  seat 2 sees:
    me:
      x: 476
      y: 135
      heading: ne
      health: 1
      carried: 4
      cooldowns: {bolt: 0, blink: 665, snare: 105, ward: 709}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 35
    enemy_bank: 6
    hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 731, y: 223, mine: true}
    events:
    - {kind: rustle, x: 476, y: 135, mine: true, count: 0}
  seat 3 sees:
    me:
      x: 409
      y: 355
      heading: ne
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 35
    enemy_bank: 6
    hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    signal_cooldown: 13
  seat 1 does: [1812 move sw, 1836 cast snare 84 420, 1844 move ne, 1888 move e, 1916 move ne,
    2008 move e, 2048 move ne, 2084 move n, 2108 move ne, 2120 move s, 2164 move sw, 2204 move
      e, 2218 signal enemy 587 239, 2228 move sw, 2292 move ne, 2308 move nw, 2316 move sw,
    2356 move w]
  seat 0 does: [1848 move e, 1872 move se, 1916 move ne, 1980 move e, 1988 cast ward 444 156,
    2076 move ne, 2124 move sw, 2196 move s, 2204 move ne, 2256 cast bolt 441 58, 2264 signal
      enemy 426 58, 2288 cast bolt 376 58, 2308 move sw, 2324 move n, 2340 move ne, 2368 move
      e]
  seat 2 does: [1860 move e, 1908 move w, 1910 signal help 587 59, 1928 move stop, 2008 move
      e, 2032 move w, 2052 move e, 2096 cast snare 731 59, 2108 move w, 2256 cast bolt 451 202,
    2258 signal enemy 441 213, 2296 cast bolt 494 131, 2344 move sw, 2388 move s]
  seat 3 does: [1888 signal embers 587 275, 1952 move n, 2008 move ne, 2036 move e, 2072 cast
      snare 731 59, 2084 move s, 2120 move sw, 2216 move s, 2218 signal enemy 434 266, 2220
      cast bolt 449 266, 2228 move ne, 2360 move n, 2368 move sw]
- tick: 2400
  state: ebc8b14e90e7523ba19cacfcd04534c5
  seat 0 sees:
    me:
      x: 560
      y: 104
      heading: e
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 789}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 60
    hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 372, y: 181, mine: true}
    signal_cooldown: 45
  seat 1 sees:
    me:
      x: 264
      y: 369
      heading: w
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 37, ward: 57}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 9
    enemy_bank: 60
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: false}
    enemies:
    - {x: 704, y: 122, heading: sw, health: 2, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 731, y: 93, mine: true}
    hoards:
    - {x: 228, y: 348}
  seat 2 sees:
    me:
      x: 226
      y: 136
      heading: s
      health: 1
      carried: 0
      cooldowns: {bolt: 0, blink: 65, snare: 297, ward: 109}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 60
    enemy_bank: 9
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 731, y: 223, mine: true}
    partner: {x: 704, y: 122, heading: sw, health: 2, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    signal_cooldown: 39
  seat 3 sees:
    me:
      x: 704
      y: 122
      heading: sw
      health: 2
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 273, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 60
    enemy_bank: 9
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 731, y: 93, mine: false}
    partner_wards:
    - {x: 731, y: 223, mine: false}
  seat 1 does: [2400 signal help 228 348, 2412 move nw, 2420 move stop, 2432 cast bolt 226 219,
    2656 move w, 2708 move sw, 2728 cast snare 84 420, 2740 move ne, 2900 move n, 2936 move
      ne, 2960 move sw, 2962 signal going 228 348, 2992 cast ward 228 348]
  seat 0 does: [2404 move w, 2412 cast bolt 694 138, 2440 move sw, 2446 signal going 228 348,
    2524 cast bolt 519 303, 2556 cast bolt 501 303, 2596 move w, 2632 move sw, 2656 move e,
    2660 move ne, 2696 move e, 2740 move ne, 2804 move n, 2816 move sw, 2958 signal help 228
      348]
  seat 3 does: [2412 cast bolt 512 104, 2414 signal enemy 549 104, 2524 cast bolt 416 220, 2548
      move w, 2556 cast bolt 378 261, 2596 signal enemy 334 303, 2778 signal enemy 412 226,
    2882 cast ward 731 227]
  seat 2 does: [2440 signal help 228 348, 2622 signal enemy 288 303, 2760 move w, 2784 move
      nw, 2860 move w, 2872 move n, 2940 cast snare 731 59, 2956 move sw]
- tick: 3000
  state: 4e2b6049daefed5238beb89a41d1a290
  seat 0 sees:
    me:
      x: 232
      y: 327
      heading: sw
      health: 3
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 189}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 22
    enemy_bank: 63
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 372, y: 300, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 372, y: 181, mine: true}
    events:
    - {kind: rustle, x: 232, y: 327, mine: true, count: 0}
    partner: {x: 272, y: 150, heading: sw, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_wards:
    - {x: 238, y: 304, mine: false}
    hoards:
    - {x: 228, y: 348}
    signal_cooldown: 139
  seat 1 sees:
    me:
      x: 272
      y: 150
      heading: sw
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 329, ward: 1193}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 22
    enemy_bank: 63
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 238, y: 304, mine: true}
    partner_wards:
    - {x: 372, y: 181, mine: false}
    hoards:
    - {x: 228, y: 348}
    signal_cooldown: 143
  seat 2 sees:
    me:
      x: 700
      y: 131
      heading: sw
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 541, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 63
    enemy_bank: 22
    hearth: {x: 731, y: 59, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    partner_wards:
    - {x: 737, y: 229, mine: false}
  seat 3 sees:
    me:
      x: 687
      y: 275
      heading: w
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 1083}
      aim: null
      windup: 0
      rooted: 0
      protected: 2
      respawn: 0
      raiding: 0
    bank: 63
    enemy_bank: 22
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 587, y: 275, count: 3}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 737, y: 229, mine: true}
    sounds:
    - {kind: rustle, direction: w, distance: far}
    partner: {x: 700, y: 131, heading: sw, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 0 does: [3004 move s, 3008 move stop, 3112 move w, 3148 move sw, 3184 cast snare 84 420,
    3196 move ne, 3352 move n, 3392 move ne, 3448 move e, 3558 signal enemy 615 208, 3560 cast
      bolt 589 234, 3568 move stop]
  seat 3 does: [3046 move e, 3090 move ne, 3130 move n, 3206 cast snare 731 59, 3218 move sw,
    3346 move s, 3394 move sw, 3450 move s, 3462 move ne, 3566 move e]
  seat 2 does: [3060 move n, 3100 move nw, 3128 move n, 3140 move sw, 3164 move ne, 3188 move
      sw, 3288 move ne, 3360 move e, 3448 move s, 3484 move sw]
  seat 1 does: [3072 move s, 3120 move ne, 3200 move e, 3220 move s, 3252 move w, 3352 move
      sw, 3424 cast snare 84 420, 3432 move s, 3436 move ne]
- tick: 3600
  state: ebd99240e20d5c397e60a4f05d8862a4
  seat 0 sees:
    me:
      x: 572
      y: 58
      heading: stop
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 185, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 40
    enemy_bank: 69
    hearth: {x: 84, y: 420, shielded: false}
    embers:
    - {x: 444, y: 156, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    sounds:
    - {kind: rustle, direction: s, distance: mid}
    hoards:
    - {x: 587, y: 59}
    signal_cooldown: 139
  seat 1 sees:
    me:
      x: 294
      y: 184
      heading: ne
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 425, ward: 593}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 40
    enemy_bank: 69
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 228, y: 348, count: 1}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 238, y: 304, mine: true}
    sounds:
    - {kind: rustle, direction: e, distance: mid}
  seat 2 sees:
    me:
      x: 561
      y: 262
      heading: sw
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 69
    enemy_bank: 40
    hearth: {x: 731, y: 59, shielded: false}
    bolts:
    - {x: 589, y: 234, vx: 36, vy: 377, mine: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    events:
    - {kind: rustle, x: 561, y: 262, mine: true, count: 0}
    partner: {x: 685, y: 272, heading: e, health: 3, carried: 3, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 3 sees:
    me:
      x: 685
      y: 272
      heading: e
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 207, ward: 483}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 69
    enemy_bank: 40
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 737, y: 229, mine: true}
  seat 3 does: [3602 move ne, 3638 move n, 3726 move sw, 3788 signal enemy 528 60, 3790 cast
      bolt 561 60, 3794 move nw, 3806 move sw, 3878 move ne, 3990 cast bolt 711 58, 3992 signal
      enemy 711 58, 3994 move sw, 4002 move ne, 4006 move sw, 4010 move ne, 4014 move sw, 4018
      move ne, 4022 cast bolt 711 58, 4026 move sw, 4034 move ne, 4038 move sw, 4042 move ne,
    4046 move sw, 4050 move ne, 4054 cast bolt 711 58, 4058 move sw, 4066 move ne, 4070 move
      sw, 4074 move ne]
  seat 1 does: [3616 move nw, 3628 move n, 3640 move ne, 3692 move e, 3736 signal help 587 59,
    3788 cast bolt 662 169, 3820 cast bolt 601 199, 3992 cast bolt 700 128, 4024 cast bolt 713
      120, 4056 cast bolt 713 120, 4060 move w, 4142 signal enemy 731 190]
  seat 2 does: [3620 move e, 3640 move sw, 3820 move w, 3832 move ne, 4040 move e, 4076 move
      ne, 4112 move n, 4192 cast snare 731 59]
  seat 0 does: [3740 signal help 587 59, 3788 cast bolt 667 164, 3804 move e, 3820 cast bolt
      624 176, 3992 cast bolt 700 128, 4024 cast bolt 723 110, 4056 cast bolt 700 130, 4060
      move w, 4168 signal embers 444 156]
- tick: 4200
  state: e9ff71dac58b0dcc810081b7f345bf73
  seat 0 sees:
    me:
      x: 515
      y: 58
      heading: w
      health: 3
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 50
    enemy_bank: 75
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 444, y: 156, count: 5}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    sounds:
    - {kind: bank, direction: e, distance: mid}
    signal_cooldown: 149
  seat 1 sees:
    me:
      x: 712
      y: 60
      heading: w
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 176
      raiding: 0
    bank: 50
    enemy_bank: 75
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: true}
    enemies:
    - {x: 731, y: 86, heading: n, health: 2, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    events:
    - {kind: bank, x: 731, y: 59, mine: false, count: 5}
    signal_cooldown: 123
  seat 2 sees:
    me:
      x: 731
      y: 86
      heading: n
      health: 2
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 593, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 75
    enemy_bank: 50
    hearth: {x: 731, y: 59, shielded: true}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: false}
    events:
    - {kind: bank, x: 731, y: 59, mine: true, count: 5}
  seat 3 sees:
    me:
      x: 698
      y: 133
      heading: ne
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 178
      raiding: 0
    bank: 75
    enemy_bank: 50
    hearth: {x: 731, y: 59, shielded: true}
    embers:
    - {x: 731, y: 227, count: 1}
    partner: {x: 731, y: 86, heading: n, health: 2, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
    partner_events:
    - {kind: bank, x: 731, y: 59, mine: false, count: 5}
  seat 0 does: [4208 move sw, 4272 move s, 4316 move sw, 4352 signal embers 444 156, 4380 move
      w, 4416 move sw, 4452 move stop, 4464 move sw, 4504 move nw, 4512 move w, 4536 move sw,
    4548 cast snare 84 420, 4560 move ne, 4616 move e, 4640 move se, 4644 move ne, 4692 move
      e, 4736 move ne]
  seat 2 does: [4216 move s, 4220 move n, 4224 move s, 4228 move n, 4232 move s, 4236 move n,
    4240 move s, 4244 move n, 4248 move s, 4252 move n, 4256 move s, 4260 move n, 4264 move
      s, 4268 move n, 4272 move s, 4276 move n, 4280 move s, 4316 move sw, 4432 move s, 4472
      move sw, 4528 move s, 4540 move ne, 4644 move e, 4680 move ne, 4716 move n, 4796 cast
      snare 731 59]
  seat 1 does: [4324 signal enemy 721 132, 4376 move se, 4416 move e, 4472 move se, 4600 move
      s, 4612 move w, 4624 move sw, 4636 move w, 4740 move nw, 4788 cast snare 84 420, 4796
      move n]
  seat 3 does: [4378 move w, 4446 move nw, 4482 move n, 4554 cast snare 731 59, 4562 move sw,
    4570 move s, 4666 move sw, 4730 move w, 4750 move n, 4786 move sw]
- tick: 4800
  state: 27d8623efc7719cd77fbb2619c11d283
  seat 0 sees:
    me:
      x: 442
      y: 197
      heading: ne
      health: 3
      carried: 1
      cooldowns: {bolt: 0, blink: 0, snare: 349, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 65
    enemy_bank: 79
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 444, y: 156, count: 5}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    sounds:
    - {kind: rustle, direction: se, distance: mid}
  seat 1 sees:
    me:
      x: 80
      y: 449
      heading: n
      health: 3
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 589, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 65
    enemy_bank: 79
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: false}
  seat 2 sees:
    me:
      x: 733
      y: 90
      heading: n
      health: 2
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 597, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 79
    enemy_bank: 65
    hearth: {x: 731, y: 59, shielded: true}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: false}
  seat 3 sees:
    me:
      x: 584
      y: 303
      heading: sw
      health: 3
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 355, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 79
    enemy_bank: 65
    hearth: {x: 731, y: 59, shielded: true}
    embers:
    - {x: 515, y: 419, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    events:
    - {kind: rustle, x: 584, y: 303, mine: true, count: 0}
  seat 0 does: [4804 move n, 4816 move sw, 4920 move w, 4948 signal help 228 348, 4956 move
      sw, 4992 move stop, 5060 move sw, 5100 move nw, 5108 move w, 5136 move sw, 5152 cast snare
      84 420, 5156 move ne, 5316 move n, 5336 move nw, 5340 move n, 5352 move ne]
  seat 1 does: [4804 move se, 4864 move e, 4872 cast ward 372 516, 4950 signal going 228 348,
    4952 move w, 4968 move nw, 5004 move n, 5060 move se, 5108 cast bolt 428 500, 5148 move
      ne, 5172 signal enemy 335 520, 5288 cast bolt 618 203, 5296 move n, 5336 move nw, 5360
      move ne]
  seat 2 does: [4804 move sw, 5024 move s, 5076 move sw, 5108 cast bolt 303 446, 5110 signal
      enemy 290 446, 5132 move w, 5140 cast bolt 349 455, 5272 move nw, 5292 signal hearth 84
      420, 5328 move n]
  seat 3 does: [4854 move s, 4870 move ne, 4970 move e, 5006 move ne, 5042 move n, 5130 move
      sw, 5258 move s, 5260 signal enemy 448 304, 5262 cast bolt 470 281, 5270 move ne, 5294
      cast bolt 506 250, 5398 cast snare 731 59]
- tick: 5400
  state: 7b6685bf893c20f7825e6d394fd800c6
  seat 0 sees:
    me:
      x: 342
      y: 72
      heading: ne
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 353, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 85
    enemy_bank: 86
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    sounds:
    - {kind: snare, direction: e, distance: far}
  seat 1 sees:
    me:
      x: 504
      y: 104
      heading: ne
      health: 2
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 673}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 85
    enemy_bank: 86
    hearth: {x: 84, y: 420, shielded: false}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    embers:
    - {x: 372, y: 516, count: 1}
    - {x: 587, y: 59, count: 3}
    snares:
    - {x: 84, y: 420, armed: true}
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 325, y: 517, mine: true}
    sounds:
    - {kind: snare, direction: e, distance: mid}
  seat 2 sees:
    me:
      x: 83
      y: 439
      heading: n
      health: 2
      carried: 2
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 45
      protected: 0
      respawn: 0
      raiding: 65
    bank: 86
    enemy_bank: 85
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: false}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    signal_cooldown: 73
  seat 3 sees:
    me:
      x: 730
      y: 102
      heading: ne
      health: 3
      carried: 3
      cooldowns: {bolt: 0, blink: 0, snare: 599, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 86
    enemy_bank: 85
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 731, y: 227, count: 1}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: false}
    events:
    - {kind: snare, x: 727, y: 104, mine: true, count: 0}
    signal_cooldown: 41
  seat 3 does: [5402 move n, 5410 move sw, 5470 cast bolt 508 109, 5472 signal enemy 541 88,
    5490 move nw, 5502 cast bolt 543 86, 5522 move sw, 5598 move se, 5610 move ne, 5724 signal
      enemy 712 56, 5726 cast bolt 712 56, 5730 move sw, 5738 move ne, 5742 move sw, 5746 move
      ne, 5750 move sw, 5754 move ne, 5758 cast bolt 712 56, 5762 move sw, 5770 move ne, 5774
      move sw, 5778 move ne, 5782 move sw, 5786 move ne, 5790 cast bolt 712 56, 5794 move sw,
    5802 move ne, 5806 move sw, 5810 move ne, 5838 move n, 5862 move s, 5866 move n, 5870 move
      s, 5874 move n, 5878 move s, 5882 move n, 5886 move s, 5890 move n, 5894 move s, 5898
      move n, 5902 move s, 5938 move sw, 5970 signal going 228 348]
  seat 0 does: [5412 move e, 5488 signal help 587 59, 5508 cast bolt 595 138, 5520 cast ward
      731 59, 5540 cast bolt 577 172, 5724 cast bolt 698 128, 5726 signal enemy 700 128, 5756
      cast bolt 721 110, 5788 cast bolt 716 115, 5908 signal enemy 731 68]
  seat 1 does: [5436 move e, 5448 move sw, 5460 cast bolt 645 187, 5488 move ne, 5490 signal
      help 587 59, 5500 cast bolt 613 156, 5520 move sw, 5720 move w, 5784 cast bolt 112 403,
    5786 signal enemy 111 403, 5788 cast blink 84 420, 5792 cast snare 84 420, 5796 move sw,
    5800 move ne, 5816 cast bolt 146 365, 5968 signal enemy 263 263]
  seat 2 does: [5764 move ne, 5784 cast bolt 203 302, 5786 signal enemy 217 302, 5816 cast bolt
      130 363, 5928 move e, 5936 move sw, 5968 signal help 228 348, 5996 move s]
- tick: 6000
  state: 881e067319f0b15d536e3bf1f67fa38d
  seat 0 sees:
    me:
      x: 712
      y: 56
      heading: e
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 721}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 113
      raiding: 0
    bank: 97
    enemy_bank: 89
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: false}
    wards:
    - {x: 720, y: 59, mine: true}
    signal_cooldown: 89
  seat 1 sees:
    me:
      x: 136
      y: 356
      heading: ne
      health: 0
      carried: 0
      cooldowns: {bolt: 0, blink: 569, snare: 393, ward: 73}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 131
      raiding: 0
    bank: 97
    enemy_bank: 89
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    enemies:
    - {x: 227, y: 306, heading: s, health: 2, carried: 5, aim: null, windup: 0, rooted: false,
      protected: false}
    embers:
    - {x: 228, y: 348, count: 2}
    - {x: 372, y: 516, count: 3}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 325, y: 517, mine: true}
    hoards:
    - {x: 228, y: 348}
    signal_cooldown: 149
  seat 2 sees:
    me:
      x: 227
      y: 306
      heading: s
      health: 2
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 89
    enemy_bank: 97
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 228, y: 348, count: 2}
    - {x: 372, y: 300, count: 1}
    hoards:
    - {x: 228, y: 348}
    signal_cooldown: 149
  seat 3 sees:
    me:
      x: 652
      y: 201
      heading: sw
      health: 1
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 89
    enemy_bank: 97
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 731, y: 227, count: 4}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    signal_cooldown: 151
  seat 2 does: [6016 move stop, 6150 signal enemy 111 267, 6332 signal enemy 274 285, 6496 move
      w, 6520 move nw, 6536 move w, 6596 move n]
  seat 3 does: [6102 move w, 6206 cast blink 731 59, 6266 move sw, 6268 signal enemy 254 311,
    6270 cast bolt 272 288, 6536 signal enemy 189 311, 6582 cast ward 731 227, 6586 move w]
  seat 1 does: [6132 cast ward 228 348, 6136 move e, 6140 cast bolt 227 334, 6150 signal help
      228 348, 6172 cast bolt 227 334, 6196 move se, 6224 move sw, 6308 move s, 6340 move se,
    6380 move e, 6500 move w]
  seat 0 does: [6138 move se, 6148 signal help 228 348, 6214 move e, 6238 move ne, 6258 cast
      bolt 346 233, 6310 move sw, 6410 move nw, 6418 move w, 6446 move sw, 6454 cast snare 84
      420, 6466 move ne, 6558 move e]
- tick: 6600
  state: f98ac1ddc45d062fff58af438dff5b9c
  seat 0 sees:
    me:
      x: 292
      y: 283
      heading: e
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 455, ward: 121}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 115
    enemy_bank: 89
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 372, y: 300, count: 2}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 720, y: 59, mine: true}
    partner_wards:
    - {x: 222, y: 346, mine: false}
  seat 1 sees:
    me:
      x: 176
      y: 516
      heading: w
      health: 3
      carried: 5
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 733}
      aim: null
      windup: 0
      rooted: 0
      protected: 0
      respawn: 0
      raiding: 0
    bank: 115
    enemy_bank: 89
    hearth: {x: 84, y: 420, shielded: true}
    enemy_hearth: {x: 731, y: 59, shielded: null}
    snares:
    - {x: 84, y: 420, armed: true}
    wards:
    - {x: 222, y: 346, mine: true}
    partner: {x: 292, y: 283, heading: e, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: false}
  seat 2 sees:
    me:
      x: 739
      y: 295
      heading: n
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 0, snare: 0, ward: 0}
      aim: null
      windup: 0
      rooted: 0
      protected: 15
      respawn: 0
      raiding: 0
    bank: 89
    enemy_bank: 115
    hearth: {x: 731, y: 59, shielded: false}
    enemy_hearth: {x: 84, y: 420, shielded: null}
    embers:
    - {x: 587, y: 275, count: 3}
    - {x: 731, y: 227, count: 5}
    partner: {x: 867, y: 281, heading: w, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: true}
    partner_wards:
    - {x: 737, y: 229, mine: false}
  seat 3 sees:
    me:
      x: 867
      y: 281
      heading: w
      health: 3
      carried: 0
      cooldowns: {bolt: 0, blink: 387, snare: 0, ward: 1183}
      aim: null
      windup: 0
      rooted: 0
      protected: 101
      respawn: 0
      raiding: 0
    bank: 89
    enemy_bank: 115
    hearth: {x: 731, y: 59, shielded: false}
    embers:
    - {x: 731, y: 227, count: 5}
    snares:
    - {x: 731, y: 59, armed: true}
    - {x: 731, y: 59, armed: true}
    wards:
    - {x: 737, y: 229, mine: true}
    partner: {x: 739, y: 295, heading: n, health: 3, carried: 0, aim: null, windup: 0, rooted: false,
      protected: true}
    signal_cooldown: 117
  seat 1 does: [6612 move nw, 6664 cast snare 84 420, 6668 move n, 6712 move ne, 6892 move nw,
    6900 move n, 6912 move ne, 6968 move e, 7036 cast bolt 598 59, 7040 signal enemy 637 59,
    7072 cast bolt 630 59, 7104 cast bolt 611 210]
  seat 0 does: [6638 move se, 6642 move e, 6654 move ne, 6658 signal enemy 739 191, 6698 move
      n, 6710 move sw, 6718 move n, 6722 move sw, 6726 move n, 6730 move sw, 6734 move n, 6738
      move sw, 6782 move ne, 6786 move w, 6906 move sw, 6942 move ne, 6946 move s, 6994 move
      sw, 7006 move ne, 7102 move s, 7130 move sw, 7174 move nw, 7186 move w]
  seat 2 does: [6708 cast snare 731 59, 6720 move sw, 6756 move s, 6758 signal help 731 227,
    6800 move se, 6812 move sw, 6868 move ne, 6872 move w, 6880 move ne, 6916 move sw, 6920
      move n, 7020 move s, 7044 move sw, 7164 move se, 7172 move ne]
  seat 3 does: [6746 move e, 6756 signal help 731 227, 6774 move w, 6802 move e, 6842 move ne,
    6886 move n, 6962 cast snare 731 59, 6974 move w, 6986 move nw, 7006 move w, 7038 cast bolt
      509 57, 7058 move e, 7070 cast bolt 555 57, 7114 move w, 7118 cast bolt 639 57, 7130 signal
      enemy 649 57]
end:
  tick: 7200
  state: e802b2b2d288f6824234896d9bb9704e
  scores: [9, 9, -9, -9]
