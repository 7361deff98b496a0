"""The pytest plugin behind `--every-sentence`: it fails a run that leaves a key of the word files unrendered.

Only the tests' own processes are watched, so a sentence that a subprocess prints does not count.
"""

from dataclasses import replace

import pytest

from nncreport.base.words import Words, catalog, languages

rendered = set()


def is_table(entry):
    """The two forms of a plural are one sentence, not a table of two."""
    return isinstance(entry, dict) and set(entry) != {"one", "other"}


def keys_of(table, prefix=""):
    for name, entry in table.items():
        if is_table(entry):
            yield from keys_of(entry, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}"


class WatchedTable(dict):
    """Sentences that the product fetches together. Each counts only when it is taken out."""

    def __init__(self, key, table):
        super().__init__(table)
        self.key = key

    def __getitem__(self, name):
        entry = super().__getitem__(name)
        rendered.add(f"{self.key}.{name}")
        return entry

    def get(self, name, default=None):
        return self[name] if name in self else default  # noqa: SIM401


class EverySentence:
    def __init__(self, prefix):
        self.prefix = prefix
        self.keys = set(keys_of(catalog("en")))
        self.faults = set()
        self.tried = set()
        self.say, self.fetch = Words.__call__, Words.entry
        self.patch = pytest.MonkeyPatch()

    def pytest_sessionstart(self):
        if not any(key.startswith(self.prefix) for key in self.keys):
            raise pytest.UsageError(f"No key of the word files starts with {self.prefix!r}.")

        def say(words, key, /, **values):
            text = self.say(words, key, **values)
            self.say_in_every_language(words, key, values)
            return text

        def fetch(words, key):
            entry = self.fetch(words, key)
            if is_table(entry):
                return WatchedTable(key, entry)
            rendered.add(key)
            return entry

        self.patch.setattr(Words, "__call__", say)
        self.patch.setattr(Words, "entry", fetch)

    def say_in_every_language(self, words, key, values):
        """Once for each set of placeholders that a key is given, and in both forms of a plural."""
        call = (key, frozenset(values))
        if key not in self.keys or call in self.tried:
            return
        self.tried.add(call)
        forms = [values | {"n": 1}, values | {"n": 2}] if "n" in values else [values]
        for language in languages():
            for form in forms:
                try:
                    self.say(replace(words, language=language), key, **form)
                except (LookupError, ValueError) as error:
                    self.faults.add(f"{key} cannot be said in {language}: {error!r}")

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        output = getattr(node, "workeroutput", {})
        rendered.update(output.get("rendered", ()))
        self.faults.update(output.get("faults", ()))

    def pytest_sessionfinish(self, session):
        self.patch.undo()
        if hasattr(session.config, "workeroutput"):
            session.config.workeroutput.update(rendered=sorted(rendered), faults=sorted(self.faults))
        elif self.complaints() and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        wanted = self.wanted()
        terminalreporter.section(f"{len(wanted & rendered)} of {len(wanted)} sentences were rendered")
        for line in self.complaints():
            terminalreporter.line(line, red=True)

    def wanted(self):
        return {key for key in self.keys if key.startswith(self.prefix)}

    def complaints(self):
        return [*(f"never rendered: {key}" for key in sorted(self.wanted() - rendered)), *sorted(self.faults)]
