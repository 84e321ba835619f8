"""Kills the monitor at random moments: `python benchmarks/kills.py [KILLS]`.

After each kill the store must open, be sound and hold all that it held before. At the end it must
hold the same texts and events as that of a run left in peace.
"""

import json
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_seismic.events import Store
from spacy_seismic.monitor import SAMPLE

MONITOR = [sys.executable, "-c", "from spacy_seismic.cli import app; app()", "monitor", "--once"]
TEXTS_PER_KILL = 500  # the monitor commits a thousand at a time
BATCH_BYTES = 500_000  # of log: more than the monitor writes as it starts


def write_news(folder: Path, texts: int) -> None:
    """The sample's French texts, told again in other years and by other papers, five to a file."""
    sample = map(json.loads, Path(SAMPLE[1].address).read_text("utf-8").splitlines())
    french = [document for document in sample if document["lang"] == "fr"]
    folder.mkdir()
    for number in range(texts):
        document = french[number % len(french)]
        published = f"{2031 + number // 50}{document['published'][4:]}"
        document = document | {"id": number, "source": f"paper {number}", "published": published}
        with open(folder / f"{number // 5:05}.jsonl", "a", encoding="utf-8") as file:
            print(json.dumps(document), file=file)


def stored(db: Path) -> set[str]:
    """The ids of its texts, once the file has proved sound."""
    with Store(db) as store:
        assert store.db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        ids = [row[0] for row in store.db.execute("SELECT document_id FROM texts")]
        assert len(ids) == len(set(ids)), "a text is doubled"
        return set(ids)


def events(db: Path) -> list[str]:
    with Store(db) as store:
        members = "SELECT document_id FROM reports JOIN texts ON texts.id = text_id WHERE event = ?"
        return sorted(
            f"{sorted(text for (text,) in store.db.execute(members, (row['id'],)))} {row['texts']}"
            for row in store.all_events()
        )


def is_written(log: Path) -> bool:
    try:
        return log.stat().st_size > BATCH_BYTES
    except FileNotFoundError:  # it comes and goes with the connections
        return False


def kill_at_work(news: Path, db: Path, rng: random.Random) -> bool:
    """Kill it as it writes a batch, or soon after. Whether it was still running."""
    log = Path(f"{db}-wal")
    with subprocess.Popen([*MONITOR, str(news), "--db", str(db)], stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and not is_written(log):
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.8))
        running = run.poll() is None
        run.kill()
    return running


def trial(folder: Path, kills: int, seed: int = 0) -> tuple[int, int]:
    """How many kills met a running monitor, and how many texts were stored by then."""
    news, killed, calm = folder / "news", folder / "killed.db", folder / "calm.db"
    write_news(news, TEXTS_PER_KILL * (kills + 5))
    rng, held, hits = random.Random(seed), set[str](), 0
    for _ in range(kills):
        hits += kill_at_work(news, killed, rng)
        before, held = held, stored(killed)
        assert before <= held, "a committed text is lost"
    for db in (killed, calm):
        subprocess.run([*MONITOR, str(news), "--db", str(db)], check=True)
    assert stored(killed) == stored(calm)
    assert events(killed) == events(calm)
    return hits, len(held)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        hits, texts = trial(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 50)
    print(f"{hits} kills while it took in {texts:,} texts: nothing lost, nothing doubled")
