# Edit this freely until the first visit or export, which freezes it.
study:
  version: 1
  title: $title
  game: $game
  participants: $participants

  consent: |
    This study measures how well people play a short computer game, so that programs can be
    compared with them. It takes about $minutes minutes.

    We record how you play and how you answer a few questions, under a pseudonym. In person you
    choose it, and online it is random. Online we also record your screen's size and how well your
    connection and browser keep up. If a recruiting platform sent you, your id there is kept apart
    from your data, to pay you and so that no one takes part twice. It is never published.

    The game has moving lights$sounds. We know of no other risk, and of no direct
    benefit to you.

    Taking part is voluntary, and you may stop at any time without giving a reason. Until the data
    are published, you can have yours erased by giving the researcher the code that you are
    shown when you finish or stop, or a pseudonym that you chose.

    (Researcher: put your own approved wording here, with your name and how to reach you, who
    approved the study, any payment, and where and for how long the data are kept.)

  # Each is ticked by itself. Declining a required one ends the visit, and nothing is stored.
  consent_items:
    - id: informed
      text: I have read the information above, and could ask questions about it.
    - id: voluntary
      text: I know that I may stop at any time, and have my data erased until they are published.
    - id: recording
      text: I agree that my play and my answers are recorded and analysed for this study.
    - id: publication
      text: My data may be published without my pseudonym, and used to train programs.
      required: no
      for_release: yes # whoever declines this is left out of a release

  # Rules on questions_before. Of someone who fails one, only a tally is kept.
  screening:
    - question: age
      least: 18
  screened_out: Thank you for your interest. This study is for adults only, so it ends here.

  instructions: |
    You will learn the game and practise, and then play the matches that count.
    Try to score as well as you can in each.$headphones

  debrief: |
    Your scores will be set beside those of programs that $programs

  rulebook: $rulebook # the game's own account of all its rules
  tutorial: $tutorial
  comprehension_check: $comprehension_check
  sound_check: $sound_check
  reaction_trials: $reaction_trials
$partner
  # For several opponents, give a list of such blocks.
  practice:
    matches: 1$opponent
  scored:
    matches: 6$opponent
  break_every: 3 # matches
  break_seconds: 30

  # A condition sets $varied, rules or instructions.
  # conditions:
  #   between: # each person is under one of these
  #     - id: careful
  #       instructions: Take as few risks as you can.
  #     - id: bold
  #       instructions: Take risks whenever they might pay.$within

  # The types are number, text, one, many and scale. Text is left out of a release.
  questions_before:
    - id: age
      text: How old are you, in years?
      type: number
      least: 1
      most: 120
      bands: [25, 35, 45, 55] # a release gives only the range
    - id: gaming
      text: How many hours a week do you play video games?
      type: one
      choices: [under 1, 1 to 4, 5 to 14, 15 or more]
  questions_after_match:$rating
    - id: effort
      text: How much effort did that match take?
      type: scale
      least: 1
      most: 7
      anchors: [very little, very much]
      required: yes
  questions_after:
    - id: difficulty
      text: How hard was the game?
      type: scale
      anchors: [very easy, easy, neither, hard, very hard]
    - id: comments
      text: Did anything go wrong, or is there anything you want to tell us?
      type: text

  count_unfinished: no # yes counts the matches of someone who stopped before the end

  # A scored match that goes past one of these is counted but left out. Blank means no rule.
  exclude:
    dropped_frames: $dropped
    observation_rate: $rate # Hz, at least
    focus_lost: 1
    pauses: 2
    idle_seconds: $idle
    late_answers: $late # of the other seats'
    window_width: 900 # pixels, at least
    sound_off: no # yes leaves out matches played without sound
    failed_comprehension: $comprehension_check # these two leave out all of a participant's matches
    failed_sound_check: no
    least_matches: 3 # that a participant must have left, to count

  # For visits in a browser. A scored match past a limit is left out. Blank means no limit.
  online:$real_time_limits
    hidden_seconds: # of one match, with the tab out of sight
    paused_seconds: # of one match
    interruptions: 2 # scored matches that someone may leave; with more, none of theirs counts
    pool: no # yes makes one baseline of online and desktop participants
