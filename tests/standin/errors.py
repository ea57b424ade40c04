"""The errors that Discord answers with."""

from enum import Enum


class Error(Enum):
    """An HTTP status and Discord's own code."""

    UNAUTHORIZED = 401, 0
    NO_SUCH_ROUTE = 404, 0
    UNKNOWN_CHANNEL = 404, 10003
    UNKNOWN_MESSAGE = 404, 10008
    UNKNOWN_USER = 404, 10013
    UNKNOWN_WEBHOOK = 404, 10015
    UNKNOWN_INTERACTION = 404, 10062
    ALREADY_ANSWERED = 400, 40060
    MISSING_ACCESS = 403, 50001
    EMPTY_MESSAGE = 400, 50006
    CLOSED_DMS = 403, 50007
    MISSING_PERMISSIONS = 403, 50013
    INVALID_WEBHOOK_TOKEN = 401, 50027
    INVALID_FORM_BODY = 400, 50035
    THREAD_ARCHIVED = 400, 50083


class Refused(Exception):
    def __init__(self, error, detail=""):
        super().__init__(detail or error.name.replace("_", " ").capitalize())
        self.error = error
        self.status, self.code = error.value
