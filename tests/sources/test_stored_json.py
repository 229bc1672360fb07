import pytest

from deludo.audit.store import read_audit
from deludo.core.errors import DeludoError
from deludo.documents.pages.stored import load_readings
from deludo.sources.cuttings import read_cuttings

READERS = [read_audit, read_cuttings, lambda path: load_readings([path], b"")]
DAMAGED = {
    "cut": '{"format": 1, ',
    "newer": '{"format": 99}',
    "nested": '{"z": ' + "[" * 50_000 + "]" * 50_000 + ', "format": 1}',
}


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_file_is_named(tmp_path, read, damage):
    (path := tmp_path / "stored.json").write_text(DAMAGED[damage])
    with pytest.raises(DeludoError, match=r"stored\.json.* damaged, or from a newer deludo"):
        read(path)
