"""A phone that talks to the Keeper's page of a gadget on the virtual clock, with no network between them."""

import asyncio
import json
import re
import threading
from dataclasses import dataclass
from itertools import count

from rushlight.device.tools.keepers_page import keepers_app
from support.inside import daemon_of


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Phone:
    def __init__(self, gadget):
        self.token = ""
        self._gadget = gadget
        self._app = keepers_app(daemon_of(gadget), threading.Event())
        self._keys = count()

    def offered_code(self):
        return re.search(r"\d{6}$", self._gadget.send("page on"))[0]

    def claim(self, code):
        reply = self.request("POST", "/pair", json.dumps({"code": code}))
        self.token = reply.json.get("token", self.token)
        return reply

    def pair(self):
        self.claim(self.offered_code())
        self._gadget.tap("knob")
        return self

    @property
    def is_paired(self):
        return self.request("GET", "/api/table").status == 200

    def do(self, line, key=None):
        return self.request(
            "POST", "/api/do", json.dumps({"line": line}), **({"idempotency_key": key} if key else {})
        )

    def act(self, action, **arguments):
        return self.request("POST", "/api/do", json.dumps({"action": action, "arguments": arguments}))

    def request(self, method, target, body=b"", **headers):
        usual = {
            "host": "192.0.2.10:8614",
            "authorization": f"Bearer {self.token}",
            "idempotency_key": f"#{next(self._keys)}",
        }
        path, _, query = target.partition("?")
        scope = {
            "type": "http",
            "method": method,
            "path": path,
            "query_string": query.encode(),
            "headers": [
                (name.replace("_", "-").encode(), value.encode()) for name, value in (usual | headers).items()
            ],
        }
        return asyncio.run(self._exchange(scope, body.encode() if isinstance(body, str) else body))

    async def _exchange(self, scope, body):
        sent = []

        async def receive():
            return {"type": "http.request", "body": body}

        async def send(message):
            sent.append(message)

        answering = asyncio.ensure_future(self._app(scope, receive, send))
        while not answering.done():
            await asyncio.sleep(0)
            self._gadget.wait(0)
        start, *pieces = sent
        return Reply(start["status"], dict(start["headers"]), b"".join(piece["body"] for piece in pieces))
