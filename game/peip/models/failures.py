"""The ways in which a model's service fails. No text here holds a key or an address."""

from peip.errors import BadInput


class ServiceFailure(Exception):
    pass


class Unavailable(ServiceFailure):
    """It may pass, and is retried."""

    def __init__(self, why: str, retry_after: float | None = None) -> None:
        super().__init__(why)
        self.retry_after = retry_after  # seconds


class NoConnection(Unavailable):
    pass


class Lost(Unavailable):
    """The server may have done the work, and may charge for it."""


class TimedOut(Lost):
    pass


class Refused(ServiceFailure):
    """It will not pass until something is set up otherwise."""


class BadRequest(Refused):
    """Perhaps only the schema of the answer was not understood."""


class ContextFull(Refused):
    pass


class SetUpFault(BadInput):
    """A refusal by a service that has not yet answered once. No match is stored."""
