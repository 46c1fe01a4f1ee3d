"""The page's token. It is kept with the evening, so that an open tab outlasts a restart."""

import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

TOKEN_FILE = "emulator-token"
_WHOLE_TOKEN = re.compile(rb"[\w-]{32}")


def token_kept_in(state: Path) -> str:
    """Whoever can read it could already read the Countdown, in the journal beside it."""
    file = state / TOKEN_FILE
    with suppress(OSError):
        if _WHOLE_TOKEN.fullmatch(kept := file.read_bytes()):
            return kept.decode()
    token = secrets.token_urlsafe(24)
    # A failing disk is no reason not to play: the token then lasts until the next start.
    with suppress(OSError), tempfile.TemporaryDirectory(dir=state) as private:
        draft = Path(private, TOKEN_FILE)
        draft.touch(mode=0o600)
        draft.write_text(token)
        draft.replace(file)
    return token
