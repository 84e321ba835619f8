"""Seeded, invented reports in the inline format, whose names never repeat."""

import random

SYLLABLES = ["ka", "lo", "mir", "ten", "bru", "va", "sol", "dek", "ni", "por", "zu", "han"]
TOWNS = ["Leeds", "Denver", "Madrid", "Lyon", "Osaka", "Nairobi", "Toronto", "Perth"]
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
PRODUCTS = ["kettles", "toasters", "heaters", "bicycles", "ladders", "blenders"]
POSTS = ["president", "chairman", "treasurer", "chief executive"]
RECALLS = [
    "{maker} is recalling {units} {products} sold in {town}, it said on {day}.",
    "On {day}, {maker} recalled {units} {products} from shops in {town}.",
    "Shops in {town} withdrew {units} {products} made by {maker} on {day}.",
]
ASIDES = [
    "Its rival {name} Inc employs {number} people in {town}.",
    "A spokesman, {name} {name}, answered {number} calls.",
]
APPOINTMENTS = [
    "{company} said {comes} was named {posts}, succeeding {goes}.",
    "{goes} resigned as {posts} of {company} and will be replaced by {comes}.",
]


def name(rng):
    return "".join(rng.choices(SYLLABLES, k=3)).capitalize()


def recalls(count, seed=0):
    rng, articles = random.Random(seed), []
    for number in range(count):
        products = [f"[{product}|product]" for product in rng.sample(PRODUCTS, 1 + number % 2)]
        lead = RECALLS[number % len(RECALLS)].format(
            maker=f"[{name(rng)} Ltd|maker]",
            units=f"[{rng.randrange(100, 999)}|units]",
            products=" and ".join(products),
            town=f"[{rng.choice(TOWNS)}|town]",
            day=f"[{rng.choice(DAYS)}|date]",
        )
        aside = rng.choice(ASIDES).format(
            name=name(rng), number=rng.randrange(100, 999), town=rng.choice(TOWNS)
        )
        lines = rng.sample([lead, aside], 2)
        articles.append("\n".join([f"## id=r{number} published=2031-03-08", *lines]))
    return "\n".join(articles) + "\n"


def appointments(count):
    rng, articles = random.Random(1), []
    for number in range(count):
        lines, event = [f"## id=a{number}"], 1
        for _ in range(1 + (number % 3 == 0)):
            events = range(event, event := event + rng.randint(1, 2))

            def shared(text, slot, events=events):
                return f"[{text}|{','.join(f'{slot}@{n}' for n in events)}]"

            posts = zip(rng.sample(POSTS, len(events)), events, strict=True)
            lines.append(
                rng.choice(APPOINTMENTS).format(
                    company=shared(f"{name(rng)} Corp", "company"),
                    comes=shared(f"{name(rng)} {name(rng)}", "comes"),
                    goes=shared(f"{name(rng)} {name(rng)}", "goes"),
                    posts=" and ".join(f"[{post}|post@{n}]" for post, n in posts),
                )
            )
        articles.append("\n".join(lines))
    return "\n".join(articles) + "\n"


def articles_of(inline, folder):
    from spacy_seismic.learn.formats import read_examples

    (folder / "examples.txt").write_text(inline, "utf-8")
    return list(read_examples([folder / "examples.txt"]))
