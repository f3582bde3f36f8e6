"""What happened in a duel, and on what evidence a seat acted on someone that it could not see.

Every sentence is filled in from the record: observations, actions, and what the agent reported.
"""
