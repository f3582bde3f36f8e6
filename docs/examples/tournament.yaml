tournament:
  agents: [student, student-untaught, greedy]
  profile: human-like
  seed_set: 0-59
