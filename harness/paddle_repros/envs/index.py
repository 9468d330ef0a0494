"""Asking a package index what it has."""

import re
from urllib.parse import urlsplit

import requests
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version
from pypi_simple import (
    PYPI_SIMPLE_ENDPOINT,
    NoSuchProjectError,
    PyPISimple,
    UnsupportedContentTypeError,
    UnsupportedRepoVersionError,
)

from paddle_repros.envs import web
from paddle_repros.model.errors import Unavailable

PYPI = PYPI_SIMPLE_ENDPOINT
_FAILURES = (
    requests.RequestException,
    NoSuchProjectError,
    UnsupportedContentTypeError,
    UnsupportedRepoVersionError,
    ValueError,
)


def linux_wheels(index: str, project: str, python: str | None = None) -> dict[Version, str]:
    """The address of each version's Linux x86-64 wheel, ending in its hash if the index has it."""
    try:
        with PyPISimple(index, session=web.session()) as client:
            files = client.get_project_page(project, timeout=30).packages
    except _FAILURES as error:
        raise Unavailable(f"cannot read {project} from {index} ({error})") from None
    wanted = "cp" + (python or "").replace(".", "")
    found = {}
    for file in files:
        try:
            _, version, _, tags = parse_wheel_filename(file.filename)
        except InvalidWheelFilename:
            continue
        fits = any(
            re.fullmatch(r"(many)?linux\w*_x86_64", tag.platform)
            and (python is None or tag.abi in (wanted, f"{wanted}m", f"{wanted}mu"))
            for tag in tags
        )
        if fits and not file.is_yanked:
            sha256 = file.digests.get("sha256")
            found[version] = _with_login(file.url, index) + (f"#sha256={sha256}" if sha256 else "")
    return found


def _with_login(url: str, index: str) -> str:
    link, home = urlsplit(url), urlsplit(index)
    same_site = (link.scheme, link.netloc) == (home.scheme, home.netloc.rpartition("@")[2])
    return link._replace(netloc=home.netloc).geturl() if same_site else url


def newest(versions: list[Version]) -> Version:
    """Nightlies are ordered by their date: .post20260528 is older than .dev20260601."""

    def built(version: Version) -> tuple[int, Version]:
        stamp = max(version.dev or 0, version.post or 0)
        return (int(str(stamp)[:8]) if stamp > 20000000 else 0), version

    return max(versions, key=built)
