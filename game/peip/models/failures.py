"""The ways in which a model's service fails. No text here holds a key or an address."""

from peip.errors import BadInput


class ServiceFailure(Exception):
    pass


class Unavailable(ServiceFailure):
    """After every retry. It may pass."""


class Refused(ServiceFailure):
    """It will not pass until something is set up otherwise."""


class BadRequest(Refused):
    """Perhaps only the schema of the answer was not understood."""


class ContextFull(Refused):
    pass


class SetUpFault(BadInput):
    """A refusal by a service that has not yet answered once. No match is stored."""
