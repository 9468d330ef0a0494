import pytest
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.triage import report_facts
from paddle_repros.triage.report_code import find_code

CODE = "import paddle\nx = paddle.ones(\n    [2]\n)\nprint(x)\n"


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        (
            "1）PaddlePaddle版本：1.5.1 2）GPU：V100，CUDA 9.0，CUDNN 7.4 3）Python 2.7.15",
            ("1.5.1", "2.7.15", "9.0"),
        ),
        ("Python版本:python 3.5 框架版本:PaddlePaddle 1.5.1", ("1.5.1", "3.5", None)),
        (
            "Paddle version: 2.6.0\nCUDA version: N/A\nPython version: 3.10.4",
            ("2.6.0", "3.10.4", None),
        ),
        ("pip install paddlepaddle-gpu==2.3.2.post112", ("2.3.2", None, None)),
        ("我用的是paddle2.0rc1，报错", ("2.0rc1", None, None)),
        ("PaddlePaddle dev 版本", ("dev", None, None)),
        ("Paddle version: 0.0.0", ("dev", None, None)),
        (
            "paddle.pow(x, 2.0) with paddlehub 1.0.2, torch version 2.1 and numpy 1.19",
            (None, None, None),
        ),
    ],
)
def test_versions_are_read_and_never_invented(text, versions):
    readers = (report_facts.paddle_version, report_facts.python_version, report_facts.cuda_version)
    assert tuple(read(text) for read in readers) == versions


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('File "a.py", line 1\nKeyError: 3\nthanks', "KeyError: 3"),
        (
            "--EnforceNotMet Traceback in --> 1 f() EnforceNotMet: no X at [/a/b.cc:1] 0 0x7f",
            "EnforceNotMet: no X",
        ),
        (
            "EnforceNotMet: \nC++ Call Stacks\nError Message Summary:\n---\nError: bad rank",
            "Error: bad rank",
        ),
        ("ValueError: In transformed code:\n  x\n    TypeError: no", "TypeError: no"),
        ("run.sh: line 5: 7 Segmentation fault (core dumped)", "Segmentation fault"),
        ("训练时出现Error: no memory的问题", "Error: no memory"),
        ("terminate called\n  what():  no attribute", "no attribute"),
        ("报错\n(Unimplemented) no such rank", "(Unimplemented) no such rank"),
        ("The result is wrong, but there is no Error or Exception.", None),
    ],
)
def test_the_error_is_found_in_each_form(text, error):
    assert report_facts.error(text) == error


@pytest.mark.parametrize(
    "text",
    [
        f"### bug描述 Describe the Bug\n```python\n{CODE}```\n```\nValueError: x\n```",
        f"代码如下\n\n{CODE}\n错误信息为\nValueError: x",
        ">>> import paddle\n>>> x = paddle.ones(\n...     [2]\n... )\n>>> print(x)\nTensor(1)",
        "代码: import paddle x = paddle.ones( [2] ) print(x) #这里出错 错误信息: KeyError: 1",
    ],
)
def test_code_is_found_in_each_form(text):
    assert find_code(text).split() == CODE.split()


@given(
    st.lists(st.sampled_from([*"\n ()[]'\"#=:`x", "import paddle", "if ", ">>> ", "错"])).map(
        "".join
    )
)
def test_what_is_found_as_code_is_python(text):
    assert compile(find_code(text) or "", "found", "exec")


@pytest.mark.parametrize(
    "path",
    [
        "/home/ann/work/a.py",
        "/ssd2/ann/a.py",
        r"C:\Users\ann lee\a.py",
        r"D:\\ann\\a.py",
        "/home/ann",
    ],
)
def test_personal_paths_are_dropped(path):
    assert "ann" not in report_facts.without_folders(f'load("{path}")')


@pytest.mark.parametrize(
    "code", [r"s.strip('\r\n')", r"r'\d+\.\d+'", "a /b/ c", "'http://a/b/c/d'"]
)
def test_what_only_looks_like_a_path_is_kept(code):
    assert report_facts.without_folders(code) == code


def test_a_decorated_function_is_found_in_bare_text():
    code = "import paddle\n@paddle.jit.to_static\ndef f(x):\n    return x\nf(1)\n"
    assert find_code(f"Like so:\n{code}It fails.") == code
