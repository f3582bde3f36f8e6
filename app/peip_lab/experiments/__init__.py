"""Each kind of experiment is one function from a `Lab` to a report.

It asks the lab for the samples that it needs. It is called once to find out what must be played,
and again whenever a report is wanted, so it must cope with samples that are empty or partial.
"""
