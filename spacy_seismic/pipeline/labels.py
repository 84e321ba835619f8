"""Each entity label's meaning, for `spacy.explain`, and its colour, for displaCy."""

from spacy.glossary import GLOSSARY

LABELS = {
    "EVENT_TYPE": ("A word that names the event, such as earthquake", "#ff9c8a"),
    "LOCATION": ("A town, region, sea or country", "#ffb870"),
    "GEO_COORD": ("A latitude and a longitude", "#f5d58c"),
    "MAGNITUDE": ("An earthquake's magnitude", "#ffe066"),
    "DEPTH": ("The depth of an earthquake's focus", "#d9c2a3"),
    "DURATION": ("How long the shaking lasted", "#b8e0d2"),
    "INTENSITY": ("The strength of the shaking at a place, on a scale", "#e3e88a"),
    "ALERT": ("A tsunami alert: issued, lifted or ruled out", "#8fd3f4"),
    "DAMAGES": ("Casualties or damage, or their absence", "#f4a6c6"),
    "PEOPLE": ("A number of people, such as the rescued or the evacuated", "#c9b6f2"),
    "HAZARD": ("A landslide or a fire", "#e8a87c"),
    "AIRLINE": ("An aircraft's operator", "#9fd8ef"),
    "AIRCRAFT": ("A make or model of aircraft", "#b5c7f7"),
    "FLIGHT": ("A flight's number", "#c5e6a6"),
    "OPERATOR": ("A train's operator", "#9fd8ef"),
    "TRAIN": ("A type of train", "#b5c7f7"),
    "LINE": ("A railway line", "#c5e6a6"),
    "CAUSE": ("What caused an accident", "#f5d58c"),
    "POST": ("A post in an organisation", "#ffe066"),
    "ORGANIZATION": ("A company or another organisation", "#7aecec"),
}  # spaCy has its own for DATE, TIME, MONEY and PERSON
COLOURS = {label: colour for label, (_, colour) in LABELS.items()}


def add_meanings() -> None:
    for label, (meaning, _) in LABELS.items():
        GLOSSARY.setdefault(label, meaning)
