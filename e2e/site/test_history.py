"""What `build.py browsers` says when it cannot get the last release from git's history."""

import shutil
import subprocess

import pytest

from e2e.support.builds import find_commit


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    command = ["git", *author, "-c", "commit.gpgSign=false", *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).strip()


@pytest.fixture
def origin(tmp_path):
    git(tmp_path, "init", "--quiet", "origin")
    for subject in ("Release", "Go on"):
        git(tmp_path / "origin", "commit", "--quiet", "--allow-empty", "--message", subject)
    return tmp_path / "origin"


def test_a_shallow_clone_is_told_the_command_that_mends_it(origin, tmp_path):
    release, clone = git(origin, "rev-parse", "HEAD~"), tmp_path / "clone"
    git(tmp_path, "clone", "--quiet", "--depth=1", origin.as_uri(), "clone")
    with pytest.raises(SystemExit, match=f"{release[:7]}.*shallow.*`git fetch --unshallow`"):
        find_commit(release[:7], clone)
    git(clone, "fetch", "--quiet", "--unshallow")
    assert find_commit(release[:7], clone) == release


def test_a_folder_without_history_is_told_to_clone(tmp_path):
    with pytest.raises(SystemExit, match=r"no history.*`git clone`"):
        find_commit("1234567", tmp_path)


def test_a_whole_clone_that_lacks_the_commit_is_not_called_shallow(origin):
    with pytest.raises(SystemExit, match="does not have it"):
        find_commit("1234567", origin)


def test_a_machine_without_git_is_told_to_install_it(origin, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.raises(SystemExit, match="git is not on PATH"):
        find_commit("1234567", origin)
