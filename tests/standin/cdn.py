"""Avatars, at the paths that Discord's CDN has them under."""

import io
import zlib

from aiohttp import web
from PIL import Image

CDN = "/cdn"
DEFAULT_AVATARS = 6


def colour(avatar):
    """Each avatar is a square of one colour, which follows from its hash."""
    return tuple(zlib.crc32(avatar.encode()).to_bytes(4)[:3])


class Cdn:
    """`fetched` lists the paths asked for. While `down`, every one of them fails."""

    def __init__(self, world):
        self._world = world
        self.fetched = []
        self.down = False

    def routes(self):
        paths = (
            r"/avatars/{user:\d+}/{hash}.png",
            r"/guilds/{guild:\d+}/users/{user:\d+}/avatars/{hash}.png",
            r"/embed/avatars/{hash:\d}.png",
        )
        return [web.get(CDN + path, self._serve) for path in paths]

    async def _serve(self, request):
        self.fetched.append(request.path.removeprefix(CDN))
        if self.down:
            raise web.HTTPServiceUnavailable
        if not self._exists(**request.match_info):
            raise web.HTTPNotFound
        side, png = int(request.query.get("size", 128)), io.BytesIO()
        Image.new("RGB", (side, side), colour(request.match_info["hash"])).save(png, "PNG")
        return web.Response(body=png.getvalue(), content_type="image/png")

    def _exists(self, hash, user=None, guild=None):
        if not user:
            return int(hash) < DEFAULT_AVATARS
        server = guild and self._world.guilds.get(int(guild))
        owners = (server.members if server else {}) if guild else self._world.users
        return int(user) in owners and owners[int(user)].avatar == hash
