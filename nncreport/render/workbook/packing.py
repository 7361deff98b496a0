"""The same bytes for the same workbook."""

import re
import shutil
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PROPERTIES = "docProps/core.xml"
_TIMES = re.compile(rb"(<dcterms:(?:created|modified)\b[^>]*>)[^<]*")


def dated(workbook: bytes, moment: datetime) -> bytes:
    """openpyxl writes the time of saving into the properties and on every member of the archive."""
    stamp = f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}".encode()
    packed = BytesIO()
    with ZipFile(BytesIO(workbook)) as source, ZipFile(packed, "w") as target:
        for member in source.infolist():
            entry = ZipInfo(member.filename)
            entry.compress_type, entry.create_system, entry.file_size = ZIP_DEFLATED, 0, member.file_size
            with source.open(member) as reader, target.open(entry, "w") as writer:
                if member.filename == PROPERTIES:
                    writer.write(_TIMES.sub(rb"\g<1>" + stamp, reader.read()))
                else:
                    shutil.copyfileobj(reader, writer)
    return packed.getvalue()
