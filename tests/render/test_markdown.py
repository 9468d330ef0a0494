from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from paddle_repros.model.text import printable
from paddle_repros.render.markdown import fenced, markdown

hostile = st.text("a1 \n\t\x1b\0`*_[]()<>|&~#!\\@:/.-=")


@given(hostile)
def test_markdown_renders_as_the_text_itself(text):
    _, inline, _ = MarkdownIt().enable("strikethrough").parse(f"x {markdown(text)} x")
    parts = [child for child in inline.children if child.content != "<!-- -->"]
    assert {part.type for part in parts} == {"text"}
    assert "".join(part.content for part in parts) == f"x {printable(' '.join(text.split()))} x"


@given(hostile)
def test_code_cannot_leave_its_fence(code):
    assert [token.type for token in MarkdownIt().parse(fenced(code))] == ["fence"]
