"""The errors that Discord answers with."""

from enum import Enum


class Error(Enum):
    """An HTTP status and Discord's own code."""

    UNAUTHORIZED = 401, 0
    NO_SUCH_ROUTE = 404, 0
    UNKNOWN_CHANNEL = 404, 10003
    UNKNOWN_GUILD = 404, 10004
    UNKNOWN_MEMBER = 404, 10007
    UNKNOWN_MESSAGE = 404, 10008
    UNKNOWN_USER = 404, 10013
    UNKNOWN_WEBHOOK = 404, 10015
    UNKNOWN_INTERACTION = 404, 10062
    QUARANTINED = 403, 20026
    THREAD_FULL = 400, 30033
    TOO_MANY_NEW_COMMANDS = 400, 30034
    OPENING_DMS_TOO_FAST = 403, 40003
    SENDING_DISABLED = 403, 40004
    ALREADY_ANSWERED = 400, 40060
    TOO_MANY_FOLLOW_UPS = 400, 40094
    MISSING_ACCESS = 403, 50001
    ANOTHERS_MESSAGE = 403, 50005
    EMPTY_MESSAGE = 400, 50006
    CLOSED_DMS = 403, 50007
    MISSING_PERMISSIONS = 403, 50013
    WRONG_CHANNEL_TYPE = 400, 50024
    INVALID_WEBHOOK_TOKEN = 401, 50027
    INVALID_FORM_BODY = 400, 50035
    THREAD_ARCHIVED = 400, 50083
    ENTRY_POINT_OMITTED = 400, 50240
    NO_SHARED_SERVER = 403, 50278
    THREAD_EXISTS = 400, 160004
    THREAD_LOCKED = 403, 160005
    TOO_MANY_THREADS = 400, 160006
    BLOCKED_BY_AUTOMOD = 400, 200000
    UPLOADS_LIMITED = 403, 400001


class Refused(Exception):
    """One that is `excusable` can come of two calls that cross, with no mistake in either."""

    def __init__(self, error, detail="", excusable=False):
        super().__init__(detail or error.name.replace("_", " ").capitalize())
        self.error, self.excusable = error, excusable
        self.status, self.code = error.value
