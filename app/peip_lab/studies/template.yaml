# Edit this freely until the first enrolment or export, which freezes it.
study:
  version: 1
  title: $title
  game: $game
  participants: $participants

  consent: |
    This study measures how well people play a short computer game, so that programs can be
    compared with them. It takes about $minutes minutes.

    We record how you play and how you answer a few questions, under a pseudonym that you choose.
    These data may be published without the pseudonym, and used to train programs.

    Taking part is voluntary, and you may stop at any time. Until the data are published, you can
    have yours erased by giving the researcher your pseudonym.

    (Researcher: put your own approved wording here, with your name and how to reach you.)

  instructions: |
    You will learn the controls and practise, and then play the matches that count.
    Try to score as well as you can in each. Please wear headphones, with the sound on.

  debrief: |
    Your scores will be set beside those of programs that were shown exactly what you were,
    and could do only what you could. Keep your pseudonym, in case you want your data erased.

  tutorial: $tutorial
  reaction_trials: $reaction_trials

  # For several opponents, give a list of such blocks.
  practice:
    matches: 1$opponent
  scored:
    matches: 6$opponent
  break_every: 3 # matches
  break_seconds: 30

  # A question with no choices takes free text, which is left out of a release.
  questions_before:
    - id: age
      text: How old are you?
      choices: [18 to 24, 25 to 34, 35 to 44, 45 to 54, 55 or over]
    - id: gaming
      text: How many hours a week do you play video games?
      choices: [under 1, 1 to 4, 5 to 14, 15 or more]
  questions_after:
    - id: difficulty
      text: How hard was it?
      choices: [very easy, easy, neither, hard, very hard]
    - id: comments
      text: Did anything go wrong, or is there anything you want to tell us?

  # A scored match that goes past one of these is counted but left out. Blank means no rule.
  exclude:
    dropped_frames: $dropped
    observation_rate: $rate # Hz, at least
    focus_lost: 1
    pauses: 2
    idle_seconds: $idle
    late_answers: $late # of the opponent's
    window_width: 900 # pixels, at least
    sound_off: no # yes leaves out matches played without sound
    least_matches: 3 # that a participant must have left, to count
