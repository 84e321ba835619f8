"""Options that several commands share."""

from typing import TYPE_CHECKING

import typer

from spacy_seismic.document import InputError

if TYPE_CHECKING:
    from spacy_seismic.extraction import Extractor


def extractor_for(scenario: str) -> "Extractor":
    from spacy_seismic.extraction.parallel import extractor

    try:
        return extractor(scenario)
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint="--scenario") from None
