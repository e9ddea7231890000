from zxdesk.kinds.text.documents.formats import parse_xml
from zxdesk.kinds.text.documents.writing import write


def test_names_in_namespaces_are_written_so_that_they_read_back():
    gold = parse_xml(
        '<a xmlns="urn:x" xmlns:y="urn:y" y:k="1" k="2" xml:lang="en"><b xmlns="">t</b><y:c/></a>', ()
    )
    assert gold["{urn:x}a"]["@{urn:y}k"] == "1"
    assert parse_xml(write(gold, "xml", ","), ()) == gold
