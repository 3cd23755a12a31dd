"""The files of a git repository as they were at an earlier revision. The repository itself is only read."""

import os
import shutil
import subprocess
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from ..errors import InputError, quoted

_LINK, _SUBMODULE, _ABSENT = "120000", "160000", "000000"


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(
            ["git", "--literal-pathspecs", "--no-optional-locks", "-C", folder, *arguments],
            input=given,
            capture_output=True,
            check=False,
            # A hook is given the repository's place relative to its own folder.
            env={
                name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_INDEX_FILE")
            },
        )
    except (OSError, ValueError) as error:
        raise InputError(f"--since cannot run git: {error}") from None
    if done.returncode:
        raise InputError(os.fsdecode(done.stderr).strip().partition("\n")[0].removeprefix("fatal: "))
    return done.stdout


def _answer(folder: Path, *arguments: str) -> str:
    return os.fsdecode(_git(folder, *arguments)).removesuffix("\n")


def _root_of(path: Path) -> Path:
    folder = next(each for each in (path.resolve(), *path.resolve().parents) if each.is_dir())
    try:
        return Path(_answer(folder, "rev-parse", "--show-toplevel"))
    except InputError as error:
        raise InputError(f"--since needs a git repository: {error.message}", str(path)) from None


class Revision:
    """Where the work tree's history left `name`, so that what `name` has gained since is no part of the change."""

    def __init__(self, name: str, paths: Sequence[Path]) -> None:
        self.root, *others = dict.fromkeys(map(_root_of, paths))
        if others:
            raise InputError(
                f"--since takes the files of one repository; these are in {self.root} and {others[0]}"
            )
        self.commit = self._fork(name)
        self.renamed: dict[str, str] = {}
        """Each old name by its new one. Names are from the root, as git writes them."""
        self.submodules: list[str] = []
        """Those that have changed. Their files are taken as they are now."""
        self._added = set(self._listed("ls-files", "-z", "--others", "--", *map(self.name, paths)))
        self._old: dict[str, tuple[str, str]] = {}
        self._compare()

    def _fork(self, name: str) -> str:
        try:
            named = _answer(self.root, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
        except InputError:
            raise InputError(
                f"git has no revision {quoted(name)} in {self.root}; in a shallow clone, fetch it first"
            ) from None
        try:
            return _answer(self.root, "merge-base", named, "HEAD")
        except InputError:  # a shallow clone has no common history
            return named

    def _listed(self, *arguments: str) -> list[str]:
        return [each.rstrip("/") for each in os.fsdecode(_git(self.root, *arguments)).split("\0") if each]

    def _compare(self) -> None:
        options = ("--raw", "-z", "--no-abbrev", "--find-renames", "--ignore-submodules=untracked")
        fields = iter(self._listed("diff", *options, self.commit, "--"))
        for record in fields:
            mode, new_mode, blob, _, status = record.removeprefix(":").split()
            old = next(fields)
            if status.startswith("R"):
                self.renamed[new := next(fields)] = old
                self._added.add(new)
            if mode == _ABSENT:
                self._added.add(old)
            elif _SUBMODULE in (mode, new_mode):
                self.submodules.append(old)
            else:
                self._old[old] = mode, blob

    def name(self, path: str | Path) -> str:
        """A file that is a link goes by its own name."""
        path = Path(path)
        whole = path.parent.resolve() / path.name if path.is_file() else path.resolve()
        return Path(os.path.relpath(whole, self.root)).as_posix()

    def restore(self, folder: Path, files: Iterable[Path], suffixes: Collection[str]) -> None:
        """Lay the old tree out in the empty `folder`. Of the changed files, it has `files` and those with `suffixes`.

        What has not changed is a link into the work tree, which makes this cheap in a large repository. Only `files`
        are copies, so that what they include is looked for in the old tree.
        """
        copied = set(map(self.name, files))
        copied |= {old for new, old in self.renamed.items() if new in copied}
        changed = self._added | self._old.keys()
        special = copied | changed
        opened = {parent.as_posix() for name in special for parent in Path(name).parents}
        pending = [Path()]
        while pending:
            (folder / (inner := pending.pop())).mkdir(exist_ok=True)
            for child in [inner / each for each in os.listdir(self.root / inner)]:
                name, source = child.as_posix(), self.root / child
                if name in changed or child.name == ".git":
                    continue
                if source.is_symlink() and source.resolve().is_relative_to(self.root):
                    (folder / child).symlink_to(os.readlink(source))
                elif name in opened and source.is_dir() and not source.is_symlink():
                    pending.append(child)
                elif name in copied and source.is_file() and os.access(source, os.R_OK):
                    shutil.copyfile(source, folder / child)
                else:
                    (folder / child).symlink_to(source)
        self._write_old(
            folder, [name for name in self._old if name in copied or name.lower().endswith(tuple(suffixes))]
        )

    def _write_old(self, folder: Path, names: list[str]) -> None:
        asked = "".join(f"{self._old[name][1]}\n" for name in names)
        stream, position = _git(self.root, "cat-file", "--batch", given=asked.encode()), 0
        for name in names:
            start = stream.index(b"\n", position) + 1
            size = stream[position:start].split()[-1]
            if not size.isdigit():
                raise InputError(f"git lacks its content at {self.commit[:10]}; fetch that first", name)
            content, position = stream[start : start + int(size)], start + int(size) + 1
            target = folder / name
            if not target.parent.resolve().is_relative_to(folder.resolve()):
                raise InputError("its folder has become a link, so its old content cannot be laid out", name)
            target.parent.mkdir(parents=True, exist_ok=True)
            if self._old[name][0] == _LINK:
                target.symlink_to(os.fsdecode(content))
            else:
                with target.open("xb") as file:
                    file.write(content)
