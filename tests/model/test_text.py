import pytest
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.model.observation import gist
from paddle_repros.model.text import redact, whole_words


@pytest.mark.parametrize(
    "url",
    [
        *("https://me:s3cret@host/a", "https://me:x@s3cret@host/", "me:s3cret@host/a.whl"),
        *(f"https://host/a.whl?{query}" for query in ("s3cret", "t=s3cret", "download&t=s3cret")),
        *("https://host/a.whl?a=UTF-8''x&sig=s3cret", "https://host?s3cret", "host url: /a?s3cret"),
        *(
            "https://host/a.whl#s3cret",
            "https://host/s3cret0123456789abc",
            "http:/me:s3cret@host/",
            "https://host/t/s3cretAbCdEf0123456789/simple/",
        ),
    ],
)
def test_secrets_in_an_address_are_hidden(url):
    hidden = redact(f"cannot read {url} today")
    assert "s3cret" not in hidden
    assert "host" in hidden and hidden.endswith(" today")


@pytest.mark.parametrize(
    "text",
    [
        "https://host/1.5.1-gpu-cuda9-cudnn7-mkl/paddlepaddle-1.5.1-cp37-cp37m-linux_x86_64.whl",
        "https://host/a.whl#sha256=" + "0" * 64,
        "my/paddle:3@sha256:abc",
        "no repro 'issue-11'; did you mean issue-1?",
    ],
)
def test_what_is_no_secret_is_kept(text):
    assert redact(text) == text


@given(st.lists(st.text("ab", min_size=1, max_size=9), min_size=1), st.integers(9, 40))
def test_a_cut_falls_between_words(words, limit):
    kept = whole_words(" ".join(words), limit)
    assert len(kept) <= limit
    assert kept.split() == words[: len(kept.split())] != []


def test_a_gist_ignores_stacks_addresses_paths_and_lines():
    one = "C++ Call Stacks:\n0 f()\nError Message Summary:\n----\n"
    one += "bad 0x7f01 in /a/b/c.py line 3 (at /x/y.cc:12)"
    assert gist(one) == gist("bad 0x99 in /home/z/c.py line 40") == "bad 0x? in c.py line ?"
