"""From the ids in the gateway's news to the trackers whose messages they are."""

from __future__ import annotations

from weakref import WeakSet, WeakValueDictionary

from messaging.tracker import MessageTracker


class MessageIndex:
    def __init__(self) -> None:
        self.by_message: WeakValueDictionary[int, MessageTracker] = WeakValueDictionary()
        self.by_channel: dict[int, WeakSet[MessageTracker]] = {}

    def add(self, tracker: MessageTracker) -> None:
        for slot, message in tracker.messages.items():
            if message.message_id:
                self.by_message[message.message_id] = tracker
            if message.channel_id and slot.is_main:
                self.by_channel.setdefault(message.channel_id, WeakSet()).add(tracker)

    def remove(self, tracker: MessageTracker) -> None:
        """Its messages stay known for as long as anything holds the tracker."""
        for message in tracker.messages.values():
            if message.channel_id in self.by_channel:
                self.by_channel[message.channel_id].discard(tracker)
                if not self.by_channel[message.channel_id]:
                    del self.by_channel[message.channel_id]
