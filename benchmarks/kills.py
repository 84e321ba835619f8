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

from spacy_seismic.document import fills_of
from spacy_seismic.events import Store
from spacy_seismic.monitor import SAMPLE

BATCH_TEXTS = 200  # a fifth of the monitor's own, so that each kill costs less extraction
IN_SMALL_BATCHES = f"""
from spacy_seismic.cli import app
from spacy_seismic.monitor import shared_store
shared_store.BATCH_TEXTS = {BATCH_TEXTS}
app()
"""
BATCH_BYTES = 600_000  # of log: more than the monitor writes as it starts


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
    """Each row's texts and values, without the ids and clock times that differ between runs."""
    members = "SELECT document_id FROM reports JOIN texts ON texts.id = text_id WHERE event = ?"
    found = []
    with Store(db) as store:
        for row in store.all_events():
            texts = sorted(text for (text,) in store.db.execute(members, (row["id"],)))
            values = [[fill["value"] for fill in fills_of(row["slots"], s)] for s in row["slots"]]
            found.append(str((texts, row["texts"], row["day"], row["title"], values)))
    return sorted(found)


def monitor(news: Path, db: Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-c", IN_SMALL_BATCHES, "monitor", "--once", news, "--db", db]
    return subprocess.Popen(list(map(str, command)), stderr=subprocess.DEVNULL)


def is_written(log: Path) -> bool:
    try:
        return log.stat().st_size > BATCH_BYTES
    except FileNotFoundError:  # it comes and goes with the connections
        return False


def kill_at_work(news: Path, db: Path, rng: random.Random) -> bool:
    """Kill it as it writes a batch, or soon after. Whether it was still running."""
    log = Path(f"{db}-wal")
    with monitor(news, db) as run:
        while run.poll() is None and not is_written(log):
            time.sleep(0.001)
        time.sleep(rng.choice((0, rng.uniform(0, 0.02), rng.uniform(0, 0.2))))
        running = run.poll() is None
        run.kill()
    return running


def trial(folder: Path, kills: int, seed: int = 0) -> tuple[int, int, int]:
    """How many kills met a running monitor, how many cut a batch short, and the texts in all."""
    news, killed, calm = folder / "news", folder / "killed.db", folder / "calm.db"
    write_news(news, BATCH_TEXTS * (kills + 2))
    rng, held, hits, cut_short = random.Random(seed), set[str](), 0, 0
    with monitor(news, calm) as calm_run:
        for _ in range(kills):
            hits += kill_at_work(news, killed, rng)
            before, held = held, stored(killed)
            assert before <= held, "a committed text is lost"
            cut_short += before == held
        with monitor(news, killed) as last_run:
            assert last_run.wait() == calm_run.wait() == 0
    texts = stored(killed)
    assert texts == stored(calm)
    assert events(killed) == events(calm)
    return hits, cut_short, len(texts)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        hits, cut_short, texts = trial(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 50)
    print(f"{hits} kills, {cut_short} of them before a written batch was committed.")
    print(f"Of {texts:,} texts none is lost or doubled, and the rows are those of a calm run.")
