"""What ISO 19005-3 asks of a file's structure. `scripts/check_pdfa.py` checks the rest, with veraPDF."""

import io
import re
from xml.etree import ElementTree

import pypdf
from PIL import ImageCms

PDFA_ID = "{http://www.aiim.org/pdfa/ns/id/}"


def assert_pdfa_structure(path, conformance):
    reader = pypdf.PdfReader(path, strict=True)
    assert re.match(rb"%PDF-1\.[0-7]\r?\n%[\x80-\xff]{4}", path.read_bytes())
    assert len(reader.trailer["/ID"]) == 2
    assert_metadata(reader, conformance)
    assert_output_intent(reader.root_object)
    assert_attachments(reader.root_object)
    for page in reader.pages:
        assert all(annotation.get_object()["/F"] & 4 for annotation in page.annotations or ()), "each must print"


def assert_metadata(reader, conformance):
    stream = reader.root_object["/Metadata"]
    assert (stream["/Type"], stream["/Subtype"]) == ("/Metadata", "/XML")
    stated = {}
    for element in ElementTree.fromstring(stream.get_data()).iter():
        stated |= {element.tag: element.text, **element.attrib}
    assert (stated[f"{PDFA_ID}part"], stated[f"{PDFA_ID}conformance"]) == ("3", conformance)
    assert reader.xmp_metadata.dc_title == {"x-default": reader.metadata.title}


def assert_output_intent(catalog):
    (intent,) = (each.get_object() for each in catalog["/OutputIntents"])
    profile = intent["/DestOutputProfile"]
    assert (intent["/S"], profile["/N"]) == ("/GTS_PDFA1", 3)
    assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile.get_data()))


def assert_attachments(catalog):
    listed = catalog["/Names"]["/EmbeddedFiles"]["/Names"]
    names, files = listed[::2], listed[1::2]
    assert files
    assert {file.idnum for file in files} == {file.idnum for file in catalog["/AF"]}
    for name, file in zip(names, files, strict=True):
        assert (file["/UF"], file["/AFRelationship"]) == (name, "/Data")
        assert "/F" in file.get_object()
        content = file["/EF"]["/F"]
        assert re.fullmatch(r"/[-\w+.]+/[-\w+.]+", content["/Subtype"])
        assert content["/Params"]["/Size"] == len(content.get_data())
        assert "/ModDate" in content["/Params"]
