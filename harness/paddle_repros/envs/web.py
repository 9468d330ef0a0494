"""One way to ask a server for something."""

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

_RETRY = Retry(
    total=3,
    connect=1,
    backoff_factor=0.2,
    status_forcelist=(500, 502, 503, 504),
    raise_on_status=False,
    respect_retry_after_header=False,  # it may ask for an hour
)


def session() -> requests.Session:
    client = requests.Session()
    for scheme in ("http://", "https://"):
        client.mount(scheme, HTTPAdapter(max_retries=_RETRY))
    return client
