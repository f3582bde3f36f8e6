# How this study is served. Edit it at any time: a running server takes up all but `language`.
server:
  version: 1
  closed: no # yes turns new people away, and lets those who have begun finish
  links_only: no # yes admits only the links of `peip study links`, and ids that have begun
  capacity: 30 # visits at once; more people wait in a queue
  longest_wait: 10 min # in the queue
  abandoned_after: 30 min # idle, after which a visit is closed and its place may be given out
  language: en # or zh_CN, zh_TW
  address: # the public one, such as https://study.example.org

  # What each ending shows. Put your platform's codes here; a blank one is not shown.
  codes:
    finished: $finished
    scripted: # a script that finishes; blank gives it the code above, so set it for a real study
    declined: $declined
    screened_out: $screened_out
    turned_away: $turned_away # their device or connection falls short
    full: $full # or closed, or they waited too long
    stopped: $stopped # they left for good, or lost their slot
  redirect: # for Prolific, https://app.prolific.com/submissions/complete?cc={code}
