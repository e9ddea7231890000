from hypothesis import given, settings
from hypothesis import strategies as st

from zxdesk.core.hashing import fingerprint, fingerprint_of_texts


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text()), st.dictionaries(st.text(), st.floats(0, 1)))
def test_texts_taken_one_by_one_have_the_fingerprint_of_their_list(texts, rest):
    assert fingerprint_of_texts(iter(texts), rest) == fingerprint([texts, rest])
