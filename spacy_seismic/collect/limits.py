"""The sizes past which an input is refused. docs/inputs.md states them."""

MB = 1 << 20

MAX_LINE_BYTES = 16 * MB  # a line of JSON Lines, or a row of a table
MAX_TEXT_BYTES = 4 * MB  # a text file: a million characters in any encoding
MAX_PAGE_BYTES = 10 * MB  # a web page
MAX_PAGE_ELEMENTS = 50_000
MAX_FEED_TAGS = 1_000_000
MAX_WARC_HEADER_BYTES = MB
MAX_MARKUP_DEPTH = 256  # libxml2 enforces it
MAX_WHOLE_BYTES = 64 * MB  # a file that is parsed in one piece, once decompressed; a download
MAX_EXPANSION = 500  # times; news shrinks about 4 times, and gzip cannot pass 1,032
EXPANSION_FROM_BYTES = 16 * MB
MAX_PIPED_BYTES = 1024 * MB  # an archive or typed table that must be copied to be read
MAX_ZIP_MEMBERS = 200_000
MAX_NESTING = 3  # of archives and attachments
MAX_PDF_PAGES = 500


def too_large(limit: int) -> str:
    return f"larger than the limit of {limit // MB} MB"
