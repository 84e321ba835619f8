"""Pages for people: the dashboard and highlighted evidence."""

from pathlib import Path

LOOPBACK = "127.0.0.1"


def serve(
    db_path: str | Path, port: int = 8000, host: str = LOOPBACK, public_url: str | None = None
) -> None:
    """Serve the store's dashboard until interrupted. Port 0 takes any free one.

    Beyond loopback, or behind the proxy at `public_url`, the store must have a user.
    """
    from spacy_seismic.web.dashboard import create_dashboard
    from spacy_seismic.web.local import run

    run(create_dashboard(db_path, host, public_url), "The dashboard", host, port)
