"""The one writer of files."""

import io
import sys

import pypdf
import pytest

from pentapolis.core.errors import PentapolisError
from pentapolis.core.saving import Target


def pdf():
    writer, data = pypdf.PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    writer.write(data)
    return data.getvalue()


@pytest.mark.parametrize("data", [b"<!doctype html><p>Findings</p>", pdf()], ids=["page", "pdf"])
def test_a_command_replaces_its_own_page_until_someone_changes_it(tmp_path, data):
    path = tmp_path / "out"
    for _ in range(2):
        Target(path, remakes="report").write(data)
    for other in ("", "tournament"):
        with pytest.raises(PentapolisError, match="already exists"):
            Target(path, remakes=other)
    path.write_bytes(path.read_bytes() + b"my notes")
    with pytest.raises(PentapolisError, match="already exists"):
        Target(path, remakes="report")


def test_a_sealed_pdf_is_still_a_strictly_valid_one(tmp_path):
    Target(tmp_path / "a.pdf", remakes="print").write(pdf())
    assert len(pypdf.PdfReader(tmp_path / "a.pdf", strict=True).pages) == 1


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    target = Target(tmp_path / "rows.csv")
    target.path.write_bytes(b"mine")
    with pytest.raises(PentapolisError, match="already exists"):
        target.write(b"rows")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"mine"]


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    with (
        pytest.raises(PentapolisError, match="No space left"),
        Target(tmp_path / "a", force=True).draft() as draft,
    ):
        draft.write_bytes(b"half")
        raise OSError(28, "No space left on device")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX links and modes")
def test_links_and_permissions_outlast_a_write(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    with Target(real).draft(private=True):
        link.symlink_to(real)
    Target(link, force=True).write(b"new")
    assert link.is_symlink() and real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o600
