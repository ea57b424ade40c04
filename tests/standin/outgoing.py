"""Interactions as Discord sends them to an application that has an endpoint URL."""

import asyncio
import json
import time
from contextlib import suppress

import aiohttp
from nacl.signing import SigningKey

KEY = SigningKey(b"the stand-in's own key, 32 bytes")
PUBLIC_KEY = KEY.verify_key.encode().hex()


def signed(body, key=KEY, age=0):
    """The headers for these bytes."""
    stamp = str(int(time.time() - age))
    return {
        "Content-Type": "application/json",
        "X-Signature-Ed25519": key.sign(stamp.encode() + body).signature.hex(),
        "X-Signature-Timestamp": stamp,
    }


class Outgoing:
    """While inside its `async with`, interactions go to `url`, once each."""

    def __init__(self, discord, url, ssl=True):
        self._discord, self.url, self._ssl = discord, url, ssl
        self._sending = set()

    async def __aenter__(self):
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=self._ssl))
        self._discord.application["interactions_endpoint_url"] = self.url
        self._discord.interactions.outgoing = self
        return self

    async def __aexit__(self, *_):
        self._discord.interactions.outgoing = None
        await asyncio.gather(*self._sending)
        await self.session.close()

    def send(self, payload):
        task = asyncio.create_task(self._post(json.dumps(payload).encode()))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _post(self, body):
        with suppress(aiohttp.ClientError):
            async with self.session.post(self.url, data=body, headers=signed(body)) as response:
                await response.read()
                if response.status < 500 and response.status != 202:
                    self._discord.problems.append(f"the endpoint answered {response.status}")
