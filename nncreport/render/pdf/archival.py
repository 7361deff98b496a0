"""Makes a browser's PDF into PDF/A-3b. The pages conform as they are printed, and are left untouched."""

import hashlib
import io
import logging
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import PurePath
from xml.sax.saxutils import escape

import pypdf
from PIL import ImageCms
from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

CONFORMANCE = "PDF/A-3b"
_MEDIA_TYPES = {".json": "application/json", ".yaml": "application/yaml"}
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/">
<pdfaid:part>3</pdfaid:part>
<pdfaid:conformance>B</pdfaid:conformance>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdf:Producer>{producer}</pdf:Producer>
<xmp:CreateDate>{created}</xmp:CreateDate>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""


def as_pdfa(pdf: bytes, attachments: Mapping[str, bytes], created: datetime) -> bytes:
    # pypdf warns the user whenever its copy has a few more objects than the original.
    logging.getLogger("pypdf._writer").setLevel(logging.ERROR)
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    writer.pdf_header = "%PDF-1.7"
    created = created.astimezone(UTC)
    _describe(writer, created)
    _declare_srgb(writer)
    _attach(writer, attachments, created)
    writer.generate_file_identifiers()
    written = io.BytesIO()
    writer.write(written)
    return written.getvalue()


def _describe(writer: pypdf.PdfWriter, created: datetime) -> None:
    """The document's information and its XMP must say the same."""
    printed = writer.metadata or pypdf.DocumentInformation()
    title, producer = (_NOT_XML.sub(" ", text or "") for text in (printed.title, printed.producer))
    writer.metadata = {"/Title": title, "/Producer": producer, "/CreationDate": _date(created)}
    xmp = _XMP.format(title=escape(title), producer=escape(producer), created=created.isoformat(timespec="seconds"))
    writer.root_object[NameObject("/Metadata")] = _stream(
        writer, xmp.encode(), Type=NameObject("/Metadata"), Subtype=NameObject("/XML")
    )


def _declare_srgb(writer: pypdf.PdfWriter) -> None:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    intent = _dictionary(
        Type=NameObject("/OutputIntent"),
        S=NameObject("/GTS_PDFA1"),
        OutputConditionIdentifier=TextStringObject("sRGB IEC61966-2.1"),
        DestOutputProfile=_stream(writer, profile, N=NumberObject(3)),
    )
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([intent])


def _attach(writer: pypdf.PdfWriter, attachments: Mapping[str, bytes], created: datetime) -> None:
    """Each file is listed twice: by name for a viewer, and as the document's data for PDF/A."""
    by_name, associated = ArrayObject(), ArrayObject()
    for name, data in sorted(attachments.items()):
        label = TextStringObject(name)
        facts = _dictionary(
            Size=NumberObject(len(data)),
            CheckSum=ByteStringObject(hashlib.md5(data, usedforsecurity=False).digest()),
            ModDate=TextStringObject(_date(created)),
        )
        content = _stream(writer, data, Type=NameObject("/EmbeddedFile"), Subtype=_media_type(name), Params=facts)
        file = _dictionary(
            Type=NameObject("/Filespec"),
            F=label,
            UF=label,
            Desc=label,
            AFRelationship=NameObject("/Data"),
            EF=_dictionary(F=content, UF=content),
        )
        reference = writer._add_object(file)
        by_name.extend([label, reference])
        associated.append(reference)
    names = writer.root_object.setdefault(NameObject("/Names"), DictionaryObject()).get_object()
    names.update(_dictionary(EmbeddedFiles=_dictionary(Names=by_name)))
    writer.root_object[NameObject("/AF")] = associated


def _media_type(name: str) -> NameObject:
    return NameObject("/" + _MEDIA_TYPES.get(PurePath(name).suffix, "application/octet-stream"))


def _date(utc: datetime) -> str:
    return f"D:{utc:%Y%m%d%H%M%S}+00'00'"


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _stream(writer: pypdf.PdfWriter, data: bytes, **entries: PdfObject) -> IndirectObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(_dictionary(**entries))
    # pypdf has no public way to add an object.
    return writer._add_object(stream)
