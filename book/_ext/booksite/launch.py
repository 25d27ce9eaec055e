"""Where the repository is, and the address that opens one of its notebooks."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlencode

from sphinx.errors import ConfigError

# A remote on any other host may well be private, and Binder could not fetch it.
_PUBLIC = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z+]+)://)?(?:[^/]*@)?(?P<host>[\w-]+(?:\.[\w-]+)+)(?P<port>:\d+(?=/))?"
    r"[:/](?P<path>[\w.~-]+(?:/[\w.~-]+?)+)(?:\.git)?/?"
)


class Launch(NamedTuple):
    service: str
    url: str


def web_address(remote: str) -> str:
    """A repository's page, without any user name or token; "" if `remote` names none."""
    remote = remote.strip()
    if re.fullmatch(r"[\w-]+/[\w.-]+", remote):
        remote = f"github.com/{remote}"
    if not (found := _ADDRESS.fullmatch(remote)):
        return ""
    host = found["host"].lower().removeprefix("www.")
    port = found["port"] if found["port"] and found["scheme"] == "https" else ""
    return f"https://{host}{port}/{found['path']}"


def repository(setting: str, folder: Path) -> str:
    """The setting if there is one, else `GITHUB_REPOSITORY`, else the git remote, else ""."""
    if setting:
        if not web_address(setting):
            raise ConfigError("repository.url should look like https://github.com/you/the-book")
        return web_address(setting)
    if name := os.environ.get("GITHUB_REPOSITORY"):
        return f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
    if not (folder / ".git").exists():  # a repository further up is somebody else's
        return ""
    try:
        command = ["git", "config", "--get", "remote.origin.url"]
        remote = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    except FileNotFoundError:
        return ""
    address = web_address(remote) if ":" in remote else ""
    return address if address and address.split("/")[2] in _PUBLIC else ""


def launch(repo: str, branch: str, notebook: str, hubs: Mapping[str, str]) -> Launch | None:
    """The link that opens `notebook` on the teacher's hub, or else on Binder."""
    if not repo:
        return None
    if hub := hubs.get("jupyterhub_url"):
        query = {"repo": repo, "urlpath": f"lab/tree/{repo.rpartition('/')[2]}/{notebook}"}
        query |= {"branch": branch} if branch else {}
        hub = hub.rstrip("/").removesuffix("/hub")
        return Launch("JupyterHub", f"{hub}/hub/user-redirect/git-pull?{urlencode(query)}")
    if binder := hubs.get("binderhub_url"):
        name = repo.removeprefix("https://github.com/")
        spec = f"gh/{name}" if name != repo else f"git/{quote(repo, safe='')}"
        place = f"{quote(branch or 'HEAD', safe='')}?urlpath=lab/tree/{quote(notebook)}"
        return Launch("Binder", f"{binder.rstrip('/')}/v2/{spec}/{place}")
    return None
