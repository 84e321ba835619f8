"""Pages for people: the dashboard and highlighted evidence."""

from pathlib import Path

LOOPBACK = "127.0.0.1"


def serve(db_path: str | Path, port: int = 8000, host: str = LOOPBACK) -> None:
    """Serve the store's dashboard until interrupted. Port 0 takes any free one."""
    from spacy_seismic.web.dashboard import create_dashboard
    from spacy_seismic.web.local import run

    run(create_dashboard(db_path, host), "The dashboard", host, port)
