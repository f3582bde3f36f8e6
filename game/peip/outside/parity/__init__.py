"""The parity audit: is an agent's input determined by what a person has been shown?"""
