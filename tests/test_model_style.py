"""What we ask of the shipped model files, beyond loading."""

import re

import pytest
from support import NEWEST

from ckconstraints.model.document import parse_document
from ckconstraints.model.files import SHIPPED

FILES = {path.relative_to(SHIPPED).as_posix(): path.read_text() for path in sorted(SHIPPED.rglob("*.yaml"))}
KERNEL_FILES = {
    name: parse_document(text, name).mapping()
    for name, text in FILES.items()
    if not name.startswith("formats/")
}


def values():
    for sections in KERNEL_FILES.values():
        for key in sections.keys() & {"derived", "estimates"}:
            yield from sections[key].mapping().items()


def rules():
    return [
        rule.mapping()
        for sections in KERNEL_FILES.values()
        if "rules" in sections
        for rule in sections["rules"].items()
    ]


def test_no_file_uses_placeholders():
    assert [name for name, text in FILES.items() if "$(" in text] == []


def test_no_file_names_an_old_path():
    old = KERNEL_FILES["moved.yaml"]["files"].mapping()
    pattern = re.compile(
        rf"(?m)^(?:include:|  -).*?(?<![\w/])({'|'.join(name for name in old if '/' in name)})(?![\w/])"
    )
    assert [name for name, text in FILES.items() if pattern.search(text)] == []


def test_each_derived_value_says_what_it_means():
    bare = [
        f"{item.path}: {name}"
        for name, item in values()
        if not (isinstance(item.content, dict) and "doc" in item.content)
    ]
    assert bare == []


def test_a_long_chain_of_ifs_is_named_cases():
    formulas = {
        f"{item.path}: {name}": item.content.get("value")
        for name, item in values()
        if isinstance(item.content, dict)
    }
    outermost = {
        name: re.sub(r"\([^()]*(\([^()]*\)[^()]*)*\)", "", each.text())
        for name, each in formulas.items()
        if each
    }
    assert [name for name, text in outermost.items() if len(re.findall(r"\belse\b", text)) > 2] == []


def test_each_cause_is_a_rule_of_some_model():
    """A shipped rule may name a cause that a model lacks, so a slip would pass unseen."""
    ids = {rule["id"].text() for rule in rules()} | {
        each for name in NEWEST.names() for each in NEWEST.model(name).all_rules
    }
    causes = {item.text() for rule in rules() if "after" in rule for item in rule["after"].items()}
    renamed = {
        name
        for text in FILES.values()
        for block in re.findall(r"ids: \{(.*?)\}", text)
        for name in re.findall(r"([\w-]+):", block)
    }
    assert causes - ids - renamed == set()


@pytest.mark.parametrize("name", NEWEST.names())
def test_a_model_says_what_it_is(name):
    model = NEWEST.model(name)
    assert model.doc and model.example
    assert [each.name for each in model.parameters.values() if not each.doc] == []
