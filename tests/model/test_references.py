import pytest

from paddle_repros.model import references


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("#15846", "issue-15846"),
        ("https://github.com/PaddlePaddle/Paddle/pull/15846/files", "issue-15846"),
        ("PaddlePaddle/PaddleOCR#15846", "issue-PaddleOCR-15846"),
        ("someone/Paddle#15846", "issue-someone-Paddle-15846"),
        ("https://bugs.example/browse/ML-15846", "issue-bugs.example-browse-ML-15846"),
    ],
)
def test_two_repositories_never_share_a_name(typed, name):
    assert references.folder_name(references.reference(typed)) == name


@pytest.mark.parametrize("text", ["javascript:alert(1)", "https://me:pw@host/1", "Paddle#1", "1"])
def test_only_a_plain_address_or_a_full_reference_is_a_citation(text):
    assert references.citation(text) is None
